"""Winning lines on their way to the `shortest` board."""

from collections.abc import Iterable, Sequence
from hashlib import sha256
from typing import Any

from django.db import transaction
from django.db.models import Q

from leaderboard.boards.kinds import rerank
from leaderboard.contests.kinds import kind_of
from solitaire.accounts.models import Player
from solitaire.api.throttle import Caller, spend_work
from solitaire.engine import Move
from solitaire.jobs.backlogs import Backlog
from solitaire.jobs.registry import nudge

from .models import Daily, Solution
from .practice import require_attempt_over

TO_JUDGE = Backlog(
    "solution", lambda: Solution.objects.filter(status=Solution.Status.PENDING), since="created_at"
)


def submit_solution(daily: Daily, player: Player, moves: Sequence[Move], by: Caller) -> Solution:
    """The same moves again are the same solution, even once the day has closed."""
    same = daily.solutions.filter(player=player, digest=_digest(moves))
    if known := same.first():
        return known
    kind_of(daily).require_open(daily)
    require_attempt_over(daily, player)
    spend_work("moves stored", by, 2 * len(moves))  # as a line, and as a replay
    enter_solution(daily, player.pk, moves)
    return same.get()


def enter_solution(
    daily: Daily, player_id: int, moves: Sequence[Move | str], **fields: Any
) -> None:
    """Unless that player has already entered the same moves."""
    line = {"line": _line(moves), "digest": _digest(moves), "moves": len(moves)}
    solution = Solution(daily=daily, player_id=player_id, **line, **fields)
    Solution.objects.bulk_create([solution], ignore_conflicts=True)
    nudge(TO_JUDGE)


@transaction.atomic
def disqualify_solution(solution: Solution, disqualified: bool = True) -> None:
    solution.disqualified = disqualified
    solution.save(update_fields=["disqualified"])
    rerank([solution.daily_id], [solution.player_id])


def shortest(daily: Daily, whose: Q) -> Iterable[Solution]:
    """Each of these players' best solution that counts."""
    solutions = daily.solutions.filter(
        whose,
        status=Solution.Status.ACCEPTED,
        disqualified=False,
        player__is_banned=False,
        player__registered_at__lt=daily.final_at,  # so that no final board gains a row
    )
    worst_first = solutions.defer("line").order_by("-moves", "-created_at")
    return {solution.player_id: solution for solution in worst_first}.values()


def _line(moves: Sequence[Move | str]) -> str:
    return " ".join(map(str, moves))


def _digest(moves: Sequence[Move | str]) -> str:
    return sha256(_line(moves).encode()).hexdigest()
