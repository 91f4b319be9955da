"""Events as plain values. This module and those built on it need no database."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from itertools import accumulate
from typing import Any, NamedTuple

from django.db.models import TextChoices

from solitaire.engine import RESIGN, UNDO, Move

_DEPTH_GAINED = {"": 0, str(RESIGN): 0, str(UNDO): -1}  # any other move gains 1


class EventType(TextChoices):
    DEALT = "dealt"
    MOVED = "moved"
    UNDONE = "undone"
    RESIGNED = "resigned"
    EXPIRED = "expired"
    HINTED = "hinted"


class Entry(NamedTuple):
    """One event of a log."""

    seq: int
    type: str
    at: datetime
    move: str = ""
    data: dict[str, Any] | None = None


def standing_moves(moves: Iterable[str]) -> list[str]:
    """Of a log's moves and commands, the moves that were not undone."""
    line = []
    for move in moves:
        match _DEPTH_GAINED.get(move):
            case None:
                line.append(move)
            case -1:
                line.pop()
    return line


def lowest_depth(depth: int, moves: Iterable[Move | str]) -> int:
    """The fewest moves that are left standing at any point, as these follow `depth` others."""
    gains = (_DEPTH_GAINED.get(str(move), 1) for move in moves)
    return max(0, min(accumulate(gains, initial=depth)))


def timed_line(log: Sequence[Entry]) -> tuple[list[str], list[float]]:
    """A whole log's moves and commands, and for each the seconds since the start."""
    moved = [entry for entry in log if entry.move]
    times = [round((entry.at - log[0].at).total_seconds(), 3) for entry in moved]
    return [entry.move for entry in moved], times
