"""Holding results, boards and seasons to the logs that they come from."""

from collections.abc import Container, Iterable, Iterator
from typing import Any

from django.db import transaction
from django.db.models import Model

from solitaire.engine import RuleError

from . import seasons
from .models import Attempt, Daily, Season, Solution
from .ranking import rows_for, survey, write_boards
from .scoring import Result
from .verifying import replayed_result, winning_log


def audit_results(broken: Container[str]) -> Iterator[str]:
    """Describe each fault. Work that is still pending is none, nor is a `broken` game."""
    for attempt in _verified(broken):
        try:
            if (result := replayed_result(attempt)) != Result.stored_in(attempt):
                yield f"The attempt in game {attempt.game_id} should be {result}"
        except ValueError as error:
            yield f"The attempt in game {attempt.game_id} should be rejected: {error}"
    judged = Solution.objects.exclude(status=Solution.Status.PENDING)
    for solution in judged.select_related("daily__deal").iterator():
        if _wins(solution) != (solution.status == Solution.Status.ACCEPTED):
            yield f"Solution {solution.id} should not be {solution.status}"
    for daily in Daily.objects.iterator():
        if faults := list(_audit_boards(daily)):
            yield from faults if not daily.reranks.exists() else ()
    for season in Season.objects.exclude(pk__in=seasons.out_of_date()):
        if _contents(season.standings.all()) != _contents(seasons.standings_for(season)):
            yield f"The table of season {season.id} is not what the boards give"


def rebuild_results(broken: dict[str, str]) -> None:
    """An attempt whose log is `broken`, or is found not to fit it, keeps the result that it has."""
    for attempt in _verified(broken):
        try:
            result = replayed_result(attempt)
        except ValueError as error:
            broken[str(attempt.game_id)] = f"Game {attempt.game_id} is no valid attempt: {error}"
            continue
        if result != Result.stored_in(attempt):
            Attempt.objects.filter(pk=attempt.pk).update(**result._asdict())
    for pk in Daily.objects.values_list("pk", flat=True):
        with transaction.atomic():
            write_boards(Daily.objects.select_for_update(no_key=True).get(pk=pk))
    seasons.seasons_changed(Season.objects.all())
    seasons.compute_seasons()


def _verified(broken: Container[str]) -> Iterator[Attempt]:
    attempts = Attempt.objects.filter(state=Attempt.State.VERIFIED)
    found = attempts.select_related("game", "contest__deal").iterator()
    return (attempt for attempt in found if attempt.game_id not in broken)


def _wins(solution: Solution) -> bool:
    try:
        winning_log(solution)
    except RuleError:
        return False
    return True


def _audit_boards(daily: Daily) -> Iterator[str]:
    for board in daily.boards.all():
        if _contents(board.rows.all()) != _contents(rows_for(daily, board)):
            yield f"The board {board} is not what its results give"
        elif (board.total, board.milestones) != survey(board):
            yield f"The board {board} has miscounted its rows"


def _contents(rows: Iterable[Model]) -> set[tuple[Any, ...]]:
    return {
        tuple(getattr(row, f.attname) for f in row._meta.concrete_fields if not f.primary_key)
        for row in rows
    }
