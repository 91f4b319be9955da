"""The first player's progress against the clock, for whoever answers them."""

from bisect import bisect_right
from collections.abc import Sequence

from django.utils import timezone

from games.log.events import Entry
from games.log.folds import Progress
from leaderboard.contests.models import Attempt

from .models import Duel

EVERY_MOVE_UNTIL = 500  # after so many events, only those that made progress are kept


def trail_of(entries: Sequence[Entry], progress: Sequence[Progress]) -> list[list[float]]:
    """Seconds, cards cleared, cards turned up and moves, in a game that is over."""
    trail: list[list[float]] = []
    for entry, reached in zip(entries, progress, strict=True):
        step = [round((entry.at - entries[0].at).total_seconds(), 3), *reached]
        if entry.seq < EVERY_MOVE_UNTIL or entry is entries[-1] or step[1:3] != trail[-1][1:3]:
            trail.append(step)
    return trail


def ghost_steps(duel: Duel, answer: Attempt) -> int:
    """How much of the trail lies behind the answer's clock: at least its start."""
    assert answer.game is not None
    assert answer.game.deadline is not None
    left = (answer.game.deadline - timezone.now()).total_seconds()
    return max(1, bisect_right(duel.ghost, duel.seconds - left, key=lambda step: step[0]))
