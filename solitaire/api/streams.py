"""Answers of any length, one JSON document a line."""

import json
import zlib
from collections.abc import AsyncIterator, Iterator, Sequence
from typing import Any, Generic, TypeVar

from asgiref.sync import sync_to_async
from django.db import connection
from django.http import StreamingHttpResponse
from rest_framework.request import Request

T = TypeVar("T")


class JsonLines(StreamingHttpResponse, Generic[T]):
    """A batch is read only once the client has taken the last, and may use the database."""

    media_type = "application/x-ndjson"

    def __init__(self, request: Request, batches: Iterator[Sequence[T]]) -> None:
        chunks = _encoded(iter(()) if request.method == "HEAD" else batches)
        headers = {"Vary": "Accept-Encoding", "X-Accel-Buffering": "no"}
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            # Django would gzip each chunk by itself, and some clients stop after the first.
            chunks, headers["Content-Encoding"] = _gzipped(chunks), "gzip"
        # Under ASGI, Django reads a synchronous iterator whole before it sends a byte.
        super().__init__(_from_the_requests_thread(chunks), self.media_type, headers=headers)


def _encoded(batches: Iterator[Sequence[Any]]) -> Iterator[bytes]:
    for batch in batches:
        yield "".join(f"{json.dumps(line, separators=(',', ':'))}\n" for line in batch).encode()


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
