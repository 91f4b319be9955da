"""Judging attempts and solutions by replaying them from the deal, trusting nothing else."""

import logging
from collections.abc import Callable
from typing import TypeVar

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games import log
from games.folding import Entry, Fold, log_of
from games.models import Game
from games.starting import opening_of, store_game
from solitaire.accounts.notices import notify
from solitaire.engine import COMMANDS, IllegalMove, RuleError, parse_moves

from .documents import attempt_document, solution_document
from .entering import terms_of
from .models import Attempt, Daily, Solution
from .ranking import rerank
from .scoring import Result

logger = logging.getLogger(__name__)

BATCH = 10  # small, since on SQLite a batch keeps moves waiting

Claim = TypeVar("Claim", Attempt, Solution)


def verify_pending() -> None:
    attempts = Attempt.objects.filter(state=Attempt.State.PENDING).order_by("pk")
    solutions = Solution.objects.filter(status=Solution.Status.PENDING).order_by("created_at")
    attempts = attempts.select_related("contest__deal", "contest__daily", "game")
    solutions = solutions.select_related("daily__deal", "player")
    # In turns, so that a flood of one kind does not hold up the other.
    busy = attempts.exists() or solutions.exists()
    while busy:
        busy = _judge_batch(attempts, _verify_attempt) | _judge_batch(solutions, _verify_solution)


def replayed_result(attempt: Attempt) -> Result:
    """What the attempt's log achieved on its contest's deal. Raises ValueError."""
    game, deal = attempt.game, attempt.contest.deal
    assert game is not None
    assert deal is not None
    fold = log.replay(log.read(game))
    if fold.play.opening != opening_of(deal):
        raise ValueError("It was not played on the contest's deal")
    if fold.play.ending is None or fold.assisted:
        raise ValueError("It is unfinished, or was played with hints")
    if game.deadline and fold.at > game.deadline:
        raise ValueError("It went on after its deadline")
    return Result.of_game(fold)


def winning_log(solution: Solution) -> tuple[list[Entry], Fold]:
    """The solution played out. Raises RuleError, with the `index` of the first wrong move."""
    assert solution.daily.deal is not None
    opening, line = opening_of(solution.daily.deal), parse_moves(solution.line.split())
    usable = next((index for index, move in enumerate(line) if move in COMMANDS), len(line))
    entries, fold = log_of(opening, line[:usable], timezone.now())
    if usable < len(line):
        raise _wrong(usable, f"A solution has only moves: leave out {line[usable]}")
    if fold.play.status != "won":
        cleared, pack = fold.play.position.cleared, len(opening.variant.pack)
        raise _wrong(usable - 1, f"The moves do not win: they clear {cleared} of {pack} cards")
    return entries, fold


def _wrong(index: int, reason: str) -> IllegalMove:
    error = IllegalMove(reason)
    error.index = index
    return error


@transaction.atomic
def _judge_batch(pending: QuerySet[Claim], judge: Callable[[Claim], None]) -> bool:
    """Rows are locked until their verdicts commit, so a worker that dies leaves them pending."""
    batch = pending.select_for_update(skip_locked=True, no_key=True, of=["self"])[:BATCH]
    # Telling a player locks their row. Workers that all go in one order cannot deadlock.
    for claim in sorted(batch, key=lambda claim: claim.player_id):
        judge(claim)
    return bool(batch)


def _verify_attempt(attempt: Attempt) -> None:
    try:
        verdict = {"state": Attempt.State.VERIFIED, **replayed_result(attempt)._asdict()}
    except ValueError as error:
        logger.error("The attempt in game %s is rejected: %s", attempt.game_id, error)
        verdict = {"state": Attempt.State.REJECTED}
    _save(attempt, ended_at=attempt.game and attempt.game.ended_at, **verdict)
    daily: Daily | None = getattr(attempt.contest, "daily", None)
    if daily:
        rerank([daily.pk], attempt.player_id)
    notify(attempt.player_id, "attempt", attempt_document(attempt))


def _verify_solution(solution: Solution) -> None:
    daily = solution.daily
    try:
        entries, fold = winning_log(solution)
    except RuleError as error:
        _save(solution, status=Solution.Status.REJECTED, detail=str(error), index=error.index)
    else:
        game = store_game(
            solution.player, entries, fold, kind=Game.Kind.SOLUTION, **terms_of(daily)
        )
        result = Result.of_game(fold)._replace(seconds=None)
        _save(solution, status=Solution.Status.ACCEPTED, game=game, **result._asdict())
        rerank([daily.pk], solution.player_id)
    notify(solution.player_id, "solution", solution_document(solution))


def _save(entry: Attempt | Solution, **verdict: object) -> None:
    for name, value in verdict.items():
        setattr(entry, name, value)
    entry.save(update_fields=verdict)
