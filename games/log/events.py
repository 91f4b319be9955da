"""Events as plain values. This module and those built on it need no database."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from itertools import accumulate, pairwise
from typing import Any, Literal, NamedTuple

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
    PAUSED = "paused"
    RESUMED = "resumed"


CLOCK_EVENTS = (EventType.PAUSED, EventType.RESUMED)

PauseCause = Literal["asked", "hidden"]


class Entry(NamedTuple):
    """One event of a log."""

    seq: int
    type: str
    at: datetime
    move: str = ""
    data: dict[str, Any] | None = None


class Pauses(NamedTuple):
    """A game's pauses so far. Each lasts until the next event, whatever that is."""

    begun: int = 0
    seconds: float = 0  # of those that are over
    cause: PauseCause | None = None  # of the one that is going on
    trailing: int = 0  # how many events at the end of the log only stop or start the clock

    def after(self, entry: Entry, previous_at: datetime) -> "Pauses":
        if not self.trailing and entry.type not in CLOCK_EVENTS:
            return self
        lasted = (entry.at - previous_at).total_seconds() if self.cause else 0
        cause = (entry.data or {})["cause"] if entry.type == EventType.PAUSED else None
        trailing = self.trailing + 1 if entry.type in CLOCK_EVENTS else 0
        return Pauses(self.begun + bool(cause), round(self.seconds + lasted, 6), cause, trailing)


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


def timed_pauses(log: Sequence[Entry]) -> list[tuple[float, float]]:
    """The seconds since the start at which each of a whole log's pauses began and ended."""

    def seconds(entry: Entry) -> float:
        return round((entry.at - log[0].at).total_seconds(), 3)

    return [(seconds(a), seconds(b)) for a, b in pairwise(log) if a.type == EventType.PAUSED]


def without_pauses(log: Sequence[Entry]) -> list[Entry]:
    """A whole log's events, each at the time that it would have had with the pauses cut out."""
    events, paused = [log[0]], timedelta()
    for before, entry in pairwise(log):
        if before.type == EventType.PAUSED:
            paused += entry.at - before.at
        events.append(entry._replace(at=entry.at - paused))
    return events


def how_many_fit(lengths: Iterable[int], most_events: int) -> int:
    """How many logs of these lengths, from the first, make one batch. It is at least one."""
    return sum(total <= most_events for total in accumulate(lengths)) or 1
