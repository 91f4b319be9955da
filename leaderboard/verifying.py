"""Judging attempts and solutions by replaying them from the deal, trusting nothing else."""

import logging
from collections.abc import Callable
from typing import TypeVar

from django.db import transaction
from django.db.models import QuerySet

from games import log
from games.models import Game
from games.starting import opening_of, record_line
from solitaire.accounts.notices import notify
from solitaire.engine import COMMANDS, IllegalMove, Move, Play, Position, RuleError, parse_moves

from .documents import attempt_document, solution_document
from .models import Attempt, Daily, Solution
from .ranking import rerank
from .scoring import Result

logger = logging.getLogger(__name__)

Entry = TypeVar("Entry", Attempt, Solution)


def verify_pending() -> None:
    attempts = Attempt.objects.filter(state=Attempt.State.PENDING).order_by("pk")
    solutions = Solution.objects.filter(status=Solution.Status.PENDING).order_by("created_at")
    attempts = attempts.select_related("contest__deal", "contest__daily", "game")
    solutions = solutions.select_related("daily__deal")
    # In turns, so that a flood of one kind does not hold up the other.
    busy = attempts.exists() or solutions.exists()
    while busy:
        busy = _judge_next(attempts, _verify_attempt) | _judge_next(solutions, _verify_solution)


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


def winning_play(opening: Position, line: list[Move]) -> Play:
    """Raises RuleError, with the `index` of the first move that is wrong."""
    usable = next((index for index, move in enumerate(line) if move in COMMANDS), len(line))
    play = Play.start(opening).after_all(line[:usable])
    if usable < len(line):
        error = IllegalMove(f"A solution has only moves: leave out {line[usable]}")
        error.index = usable
        raise error
    if play.status != "won":
        cleared, pack = play.position.cleared, len(opening.variant.pack)
        error = IllegalMove(f"The moves do not win: they clear {cleared} of {pack} cards")
        error.index = len(line) - 1
        raise error
    return play


@transaction.atomic
def _judge_next(pending: QuerySet[Entry], judge: Callable[[Entry], None]) -> bool:
    """The row is locked until its verdict commits, so a worker that dies leaves it pending."""
    entry = pending.select_for_update(skip_locked=True, no_key=True, of=["self"]).first()
    if entry:
        judge(entry)
    return entry is not None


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
    daily, line = solution.daily, parse_moves(solution.line.split())
    assert daily.deal is not None
    opening = opening_of(daily.deal)
    try:
        play = winning_play(opening, line)
    except RuleError as error:
        _save(solution, status=Solution.Status.REJECTED, detail=str(error), index=error.index)
    else:
        seal = {"contest": daily.path, "sealed": not daily.is_final}
        deal = {"deal": daily.deal, "seed": daily.deal.seed}
        game = record_line(solution.player, opening, line, kind=Game.Kind.SOLUTION, **seal, **deal)
        result = Result(True, play.most_cleared, play.most_revealed, play.moves, None)
        _save(solution, status=Solution.Status.ACCEPTED, game=game, **result._asdict())
        rerank([daily.pk], solution.player_id)
    notify(solution.player_id, "solution", solution_document(solution))


def _save(entry: Attempt | Solution, **verdict: object) -> None:
    for name, value in verdict.items():
        setattr(entry, name, value)
    entry.save(update_fields=verdict)
