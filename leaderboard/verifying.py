"""Judging attempts and solutions by replaying them from the deal, trusting nothing else."""

import logging
from typing import TypeVar

from django.db import transaction
from django.db.models import QuerySet, Window
from django.db.models.functions import RowNumber
from django.utils import timezone

from games import log, replayer
from games.events import Entry
from games.folding import Fold, log_of, replay
from games.models import Game
from games.starting import opening_of, store_game
from solitaire.accounts.notices import notify
from solitaire.api.throttle import Caller
from solitaire.engine import COMMANDS, IllegalMove, RuleError, parse_moves

from .documents import attempt_document, solution_document
from .entering import terms_of
from .models import Attempt, Daily, Solution
from .ranking import rerank
from .scoring import Result

logger = logging.getLogger(__name__)

BATCH = 50

Claim = TypeVar("Claim", Attempt, Solution)


def verify_pending() -> None:
    attempts = Attempt.objects.filter(state=Attempt.State.PENDING)
    solutions = Solution.objects.filter(status=Solution.Status.PENDING)
    attempts = attempts.select_related("contest__deal", "contest__daily", "game")
    solutions = solutions.select_related("daily__deal", "player")
    # In turns, so that a flood of one kind, or from one player, does not hold up the rest.
    while attempts.exists() or solutions.exists():
        for attempt in _firsts(attempts, "pk"):
            _verify_attempt(attempt, attempts.filter(pk=attempt.pk))
        for solution in _firsts(solutions, "created_at"):
            _verify_solution(solution, solutions.filter(pk=solution.pk))


def _firsts(pending: QuerySet[Claim], order: str) -> QuerySet[Claim]:
    place = Window(RowNumber(), partition_by="player", order_by=order)
    return pending.alias(place=place).filter(place=1).order_by(order)[:BATCH]


def replayed_result(attempt: Attempt) -> Result:
    """What the attempt's log achieved on its contest's deal. Raises ValueError."""
    game, deal = attempt.game, attempt.contest.deal
    assert game is not None
    assert deal is not None
    by = Caller(attempt.player_id)
    with replayer.turn(by, game.seq):
        fold = replayer.run(by, game.seq, replay, log.read(game))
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
    by, now = Caller(solution.player_id), timezone.now()
    entries, fold = replayer.run(by, usable, log_of, opening, line[:usable], now)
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


def _still(pending: QuerySet[Claim]) -> bool:
    """Lock the row, unless another worker has judged it meanwhile."""
    return bool(pending.select_related(None).select_for_update(no_key=True).values("pk"))


def _verify_attempt(attempt: Attempt, pending: QuerySet[Attempt]) -> None:
    try:
        verdict = {"state": Attempt.State.VERIFIED, **replayed_result(attempt)._asdict()}
    except ValueError as error:
        logger.error("The attempt in game %s is rejected: %s", attempt.game_id, error)
        verdict = {"state": Attempt.State.REJECTED}
    with transaction.atomic():
        if not _still(pending):
            return
        _save(attempt, ended_at=attempt.game and attempt.game.ended_at, **verdict)
        daily: Daily | None = getattr(attempt.contest, "daily", None)
        if daily:
            rerank([daily.pk], attempt.player_id)
        notify(attempt.player_id, "attempt", attempt_document(attempt))


def _verify_solution(solution: Solution, pending: QuerySet[Solution]) -> None:
    daily, won, refusal = solution.daily, None, RuleError()
    try:
        won = winning_log(solution)
    except RuleError as error:
        refusal = error
    with transaction.atomic():
        if not _still(pending):
            return
        if won:
            game = store_game(solution.player, *won, kind=Game.Kind.SOLUTION, **terms_of(daily))
            result = Result.of_game(won[1])._replace(seconds=None)
            _save(solution, status=Solution.Status.ACCEPTED, game=game, **result._asdict())
            rerank([daily.pk], solution.player_id)
        else:
            rejected = Solution.Status.REJECTED
            _save(solution, status=rejected, detail=str(refusal), index=refusal.index)
        notify(solution.player_id, "solution", solution_document(solution))


def _save(entry: Attempt | Solution, **verdict: object) -> None:
    for name, value in verdict.items():
        setattr(entry, name, value)
    entry.save(update_fields=verdict)
