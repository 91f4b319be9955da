"""The first player's progress against the clock, for whoever answers them."""

from bisect import bisect_right
from collections.abc import Sequence

from games.log.events import Entry
from games.log.folds import folds

EVERY_MOVE_UNTIL = 500  # after so many events, only those that made progress are kept


def trail_of(entries: Sequence[Entry]) -> list[list[float]]:
    """Seconds, cards cleared, cards turned up and moves. This replays the game."""
    trail: list[list[float]] = []
    for entry, fold in folds(entries):
        seconds, play = round((fold.at - fold.started_at).total_seconds(), 3), fold.play
        step = [seconds, play.most_cleared, play.most_revealed, play.moves]
        if entry.seq < EVERY_MOVE_UNTIL or play.ending or step[1:3] != trail[-1][1:3]:
            trail.append(step)
    return trail


def steps_taken(trail: list[list[float]], seconds: float) -> int:
    """How much of the trail lies behind a clock that shows these seconds: at least its start."""
    return max(1, bisect_right(trail, seconds, key=lambda step: step[0]))
