"""Winning lines on their way to the `shortest` board."""

from collections.abc import Iterator, Sequence
from hashlib import sha256

from django.db import transaction
from django.db.models import Q

from games.log.models import Game
from leaderboard.boards.kinds import Listing, rerank
from leaderboard.contests.kinds import kind_of
from leaderboard.contests.models import Attempt
from leaderboard.iterables import grouped
from solitaire.accounts.models import Player
from solitaire.api.throttle import Caller, spend_storage, spend_work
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
    spend_storage(by, 2 * len(moves))
    enter_solution(daily, player.pk, moves)
    return same.get()


def enter_solution(
    daily: Daily, player_id: int, moves: Sequence[Move | str], source: Game | None = None
) -> None:
    """Unless that player has already entered the same moves."""
    line = {"line": _line(moves), "digest": _digest(moves), "moves": len(moves)}
    solution = Solution(daily=daily, player_id=player_id, source=source, **line)
    Solution.objects.bulk_create([solution], ignore_conflicts=True)
    nudge(TO_JUDGE)


@transaction.atomic
def disqualify_solution(solution: Solution, disqualified: bool = True) -> None:
    solution.disqualified = disqualified
    solution.save(update_fields=["disqualified"])
    if disqualified:
        theirs = Solution.objects.filter(daily=solution.daily_id, player=solution.player_id)
        theirs.update(stands_alone=False)
    rerank([solution.daily_id], [solution.player_id])


def shortest(daily: Daily, whose: Q) -> Iterator[Listing]:
    """Each of these players' best solution that counts, with the flags of their attempt."""
    solutions = daily.solutions.filter(
        whose,
        status=Solution.Status.ACCEPTED,
        player__is_banned=False,
        player__registered_at__lt=daily.final_at,  # so that no final board gains a row
    )
    best_first = solutions.defer("line").order_by("moves", "created_at")
    by_player = grouped((solution.player_id, solution) for solution in best_first)
    for attempt in daily.attempts.filter(whose) if by_player else ():
        best = best_that_counts(by_player[attempt.player_id], attempt)
        # Until it is judged, an attempt may yet be flagged.
        if best and (best.stands_alone or attempt.is_judged):
            yield Listing(
                best, best.created_at, () if best.stands_alone else attempt.standing_flags
            )


def best_that_counts(best_first: Sequence[Solution], attempt: Attempt) -> Solution | None:
    """Of one player's solutions. Any line can be sent again with two moves swapped. So
    disqualifying their attempt leaves them none, and disqualifying a solution leaves them only
    the win of their attempt."""
    any_disqualified = any(solution.disqualified for solution in best_first)
    for solution in best_first:
        is_own_win = solution.source_id == attempt.game_id
        is_trusted = not attempt.disqualified and (is_own_win or not any_disqualified)
        if not solution.disqualified and (is_trusted or solution.stands_alone):
            return solution
    return None


def _line(moves: Sequence[Move | str]) -> str:
    return " ".join(map(str, moves))


def _digest(moves: Sequence[Move | str]) -> str:
    return sha256(_line(moves).encode()).hexdigest()
