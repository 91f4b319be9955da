"""A streak of dailies, by a rule that is the same in every time zone."""

from collections.abc import Collection
from datetime import date, datetime, timedelta
from typing import Annotated, Any, NamedTuple, TypedDict

from django.db.models import Q, QuerySet
from django.utils import timezone

from leaderboard.contests.attempts import UNJUDGED
from leaderboard.contests.models import Attempt
from leaderboard.fairplay.flags import IS_FAIR
from solitaire.accounts.models import Player
from solitaire.api.prepared_queries import Slot, prepared
from solitaire.api.values import Time, iso

# Two of a player's own days, one of which may have 25 hours.
BREAKS_AFTER = timedelta(hours=49)


class Streak(TypedDict):
    current: int
    best: int
    deadline: Annotated[Time | None, "The next win must start before this to keep the streak."]


class Start(NamedTuple):
    """Of an attempt that is won, or that still may be."""

    at: datetime
    day: date
    won: bool


def starts_of(player: Player) -> list[Start]:
    return [Start(at, day, won=state not in UNJUDGED) for at, day, state in _starts(player.pk)]


@prepared
def _starts(player: Slot) -> QuerySet[Attempt, Any]:
    telling = Q(IS_FAIR, won=True) | Q(state__in=UNJUDGED)
    attempts = Attempt.objects.filter(telling, player=player, contest__daily__isnull=False)
    return attempts.values_list("game__created_at", "contest__daily__day", "state")


def streak(starts: Collection[Start]) -> Streak:
    """An attempt that is not yet judged keeps the current streak alive, and adds nothing to it."""
    now, runs = timezone.now(), _runs(starts)
    alive = runs[-1] if runs and now - runs[-1][-1].at < BREAKS_AFTER else []
    wins = _runs([start for start in starts if start.won])
    deadline = wins[-1][-1].at + BREAKS_AFTER if wins else now
    return {
        "current": _days_won(alive),
        "best": max(map(_days_won, [alive, *wins])),
        "deadline": iso(deadline) if deadline > now else None,
    }


def _runs(starts: Collection[Start]) -> list[list[Start]]:
    runs: list[list[Start]] = []
    for start in sorted(starts):
        if not runs or start.at - runs[-1][-1].at >= BREAKS_AFTER:
            runs.append([])
        runs[-1].append(start)
    return runs


def _days_won(run: list[Start]) -> int:
    return len({start.day for start in run if start.won})
