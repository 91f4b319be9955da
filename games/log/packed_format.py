"""A whole log as a few hundred bytes. docs/architecture.md describes the format."""

import json
import zlib
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime, timedelta
from hashlib import sha256
from itertools import accumulate, pairwise

from .events import Entry

VERSION = 1

_EPOCH, _MICROSECOND = datetime(1970, 1, 1, tzinfo=UTC), timedelta(microseconds=1)


def pack(log: Sequence[Entry]) -> bytes:
    times = [0, *((entry.at - _EPOCH) // _MICROSECOND for entry in log)]
    columns = (
        {entry.seq: entry.data for entry in log if entry.data is not None},
        [entry.type for entry in log],
        [entry.move for entry in log],
        [later - earlier for earlier, later in pairwise(times)],
    )
    deflate, parts = zlib.compressobj(9), [bytes([VERSION])]
    for column in columns:
        line = json.dumps(column, separators=(",", ":")) + "\n"
        # A block for each, since cards, moves and digits each compress best by a code of their own.
        parts += deflate.compress(line.encode()), deflate.flush(zlib.Z_BLOCK)
    return b"".join([*parts, deflate.flush()])


def unpack(packed: bytes | memoryview, after: int = -1, until: int | None = None) -> list[Entry]:
    """Raises ValueError if it is damaged, which zlib's checksum shows."""
    if packed[:1] != bytes([VERSION]):
        raise ValueError("The packed log is of a version that this one cannot read")
    try:
        data, types, moves, gaps = map(json.loads, zlib.decompress(packed[1:]).splitlines())
    except zlib.error as error:
        raise ValueError(f"The packed log is damaged ({error})") from None
    times = list(accumulate(gaps))
    return [
        Entry(seq, types[seq], _EPOCH + times[seq] * _MICROSECOND, moves[seq], data.get(str(seq)))
        for seq in range(len(types))[after + 1 : None if until is None else until + 1]
    ]


def layout_digest(layout: Mapping[str, Sequence[str]]) -> int:
    """By which a deal is found among packed logs, without unpacking them."""
    digest = sha256(json.dumps(layout, sort_keys=True).encode()).digest()
    return int.from_bytes(digest[:8], signed=True)
