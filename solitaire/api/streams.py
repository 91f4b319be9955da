"""Answers of any length: JSON, one JSON document a line, or a ZIP of such files."""

import time
import zlib
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from io import RawIOBase
from typing import Any, ClassVar, Generic, TypeVar
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from asgiref.sync import sync_to_async
from django.core.serializers.json import DjangoJSONEncoder
from django.db import connection
from django.http import StreamingHttpResponse
from django.utils.http import content_disposition_header
from rest_framework.request import Request

T = TypeVar("T")
NamedBatches = tuple[str, Iterable[Sequence[Any]]]

_escaped = DjangoJSONEncoder(separators=(",", ":")).encode
_readable = DjangoJSONEncoder(separators=(",", ":"), ensure_ascii=False).encode


class _Stream(StreamingHttpResponse):
    """A chunk is made only once the client has taken the last, and may use the database."""

    media_type: ClassVar[str]

    def __init__(self, request: Request, chunks: Iterator[bytes]) -> None:
        chunks = iter(()) if request.method == "HEAD" else chunks
        headers = {"Vary": "Accept-Encoding", "X-Accel-Buffering": "no"}
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            # Django would gzip each chunk by itself, and some clients stop after the first.
            chunks, headers["Content-Encoding"] = _gzipped(chunks), "gzip"
        # Under ASGI, Django reads a synchronous iterator whole before it sends a byte.
        super().__init__(_from_the_requests_thread(chunks), self.media_type, headers=headers)

    def save_as(self, name: str) -> None:
        self["Content-Disposition"] = str(content_disposition_header(True, name))


class JsonLines(_Stream, Generic[T]):
    media_type = "application/x-ndjson"

    def __init__(self, request: Request, batches: Iterator[Sequence[T]]) -> None:
        super().__init__(request, _encoded(batches))


class JsonFile(_Stream, Generic[T]):
    """One object, in which a long list is given as an iterator of its batches."""

    media_type = "application/json"

    def __init__(self, request: Request, name: str, document: dict[str, Any]) -> None:
        super().__init__(request, (text.encode() for text in _in_pieces(document)))
        self.save_as(name)


class ZipArchive(_Stream):
    media_type = "application/zip"

    def __init__(self, request: Request, name: str, files: Iterable[NamedBatches]) -> None:
        super().__init__(request, _zipped(files))
        self.save_as(name)


class _Pipe(RawIOBase):
    """What `zipfile` writes to. It cannot seek here, so it never goes back over what was sent."""

    def __init__(self) -> None:
        self.written = bytearray()

    def write(self, data: Any) -> int:
        self.written += data
        return len(data)

    def drained(self) -> bytes:
        data, self.written = self.written, bytearray()
        return bytes(data)


def _zipped(files: Iterable[NamedBatches]) -> Iterator[bytes]:
    with ZipFile(pipe := _Pipe(), "w") as archive:
        for name, batches in files:
            entry = ZipInfo(name, time.gmtime()[:6])
            entry.compress_type = ZIP_DEFLATED
            with archive.open(entry, "w", force_zip64=True) as file:
                for chunk in _encoded(batches):
                    file.write(chunk)
                    yield pipe.drained()
    yield pipe.drained()


def _json(value: object) -> str:
    """People read these files. But a character such as U+2028 could pass for the end of a line."""
    return text if (text := _readable(value)).isprintable() else _escaped(value)


def _in_pieces(value: object) -> Iterator[str]:
    if isinstance(value, dict):
        yield "{"
        for place, (name, each) in enumerate(value.items()):
            yield f"{',' if place else ''}\n{_json(name)}:"
            yield from _in_pieces(each)
        yield "}"
    elif isinstance(value, Iterator):
        yield "["
        for place, batch in enumerate(filter(None, value)):
            yield (",\n" if place else "\n") + ",\n".join(map(_json, batch))
        yield "]"
    else:
        yield _json(value)


def _encoded(batches: Iterable[Sequence[Any]]) -> Iterator[bytes]:
    for batch in batches:
        yield "".join(f"{_json(line)}\n" for line in batch).encode()


def _gzipped(chunks: Iterator[bytes]) -> Iterator[bytes]:
    gzip = zlib.compressobj(wbits=16 + zlib.MAX_WBITS)
    for chunk in chunks:
        yield gzip.compress(chunk) + gzip.flush(zlib.Z_SYNC_FLUSH)
    yield gzip.flush()


async def _from_the_requests_thread(chunks: Iterator[bytes]) -> AsyncIterator[bytes]:
    while (chunk := await _next_chunk(chunks)) is not None:
        yield chunk


@sync_to_async
def _next_chunk(chunks: Iterator[bytes]) -> bytes | None:
    try:
        return next(chunks, None)
    finally:
        if not connection.in_atomic_block:
            connection.close()  # back to the pool, for as long as the client takes to read
