"""Holding each solution's verdict to its line."""

from collections.abc import Iterator

from games.log import store
from games.log.events import standing_moves
from games.log.folds import BROKEN_LOG, stored
from games.log.models import Game
from leaderboard.iterables import batched
from solitaire.engine import RuleError

from .models import Daily, Solution
from .verification import winning_log

BATCH = 50


def faults() -> Iterator[str]:
    for daily in Daily.objects.exclude(deal=None).select_related("deal").iterator():
        judged = daily.solutions.exclude(status=Solution.Status.PENDING)
        for batch in batched(judged.select_related("game").iterator(BATCH), BATCH):
            won = _winning_lines(daily, [each.game for each in batch if each.game])
            for solution in batch:
                wins = solution.line in won or _wins(solution)
                if wins != (solution.status == Solution.Status.ACCEPTED):
                    yield f"Solution {solution.id} should not be {solution.status}"


def _winning_lines(daily: Daily, games: list[Game]) -> set[str]:
    """Those that won these games on its deal. The audit replays every game, so they need no
    second replay."""
    deal = {"variant": daily.variant, **stored(daily.opening)}
    try:
        logs = store.read_each([game for game in games if game.status == Game.Status.WON])
        return {
            " ".join(standing_moves(entry.move for entry in log))
            for log in logs.values()
            if deal.items() <= (log[0].data or {}).items()
        }
    except BROKEN_LOG:  # which is reported with its game
        return set()


def _wins(solution: Solution) -> bool:
    try:
        winning_log(solution, solution.daily.opening)
    except RuleError:
        return False
    return True
