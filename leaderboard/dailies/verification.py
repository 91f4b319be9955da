"""Judging a solution by playing it out on its daily's deal."""

from collections.abc import Sequence
from typing import Any

from django.db import transaction
from django.utils import timezone

from games.log import replayer
from games.log.events import Entry
from games.log.folds import Fold, log_of
from games.log.models import Game
from games.play.move_parsing import MAX_MOVES_A_REQUEST
from games.play.new_games import store_game
from leaderboard.boards.kinds import rerank
from leaderboard.contests.attempts import seal_of
from leaderboard.contests.verification_batches import save_verdicts, still_pending
from solitaire.accounts.job_notifications import notify
from solitaire.api.throttle import Caller
from solitaire.engine import COMMANDS, IllegalMove, Position, Reason, RuleError, parse_moves
from solitaire.engine.sentences import N_, in_english, to_json

from .documents import solution_document
from .models import Solution
from .solutions import TO_JUDGE


def judge(solutions: Sequence[Solution]) -> None:
    """These are all for one daily, and each is another player's."""
    opening, logs = solutions[0].daily.opening, {}
    for solution in solutions:
        try:
            logs[solution.pk] = winning_log(solution, opening)
        except RuleError as error:
            reason = error.reason if isinstance(error, IllegalMove) else error
            solution.detail, solution.reason = in_english(reason), to_json(reason)
            solution.index = error.index
    with transaction.atomic():
        pending = still_pending(TO_JUDGE, solutions)
        judged = [solution for solution in solutions if solution.pk in pending]
        for solution in judged:
            solution.status = Solution.Status.REJECTED
            if won := logs.get(solution.pk):
                solution.status = Solution.Status.ACCEPTED
                solution.game = _replay_of(solution, *won)
                won[1].tally._replace(seconds=None).store_in(solution)
        save_verdicts(judged, "status", "game", "detail", "reason", "index")
        rerank([solutions[0].daily_id], [solution.player_id for solution in judged if solution.won])
        notify("solution", {each.player_id: _notice(each) for each in judged})


def _notice(solution: Solution) -> dict[str, Any]:
    """Each socket words its `detail` for its own reader."""
    return {**solution_document(solution), "detail": solution.reason}


def _replay_of(solution: Solution, entries: list[Entry], fold: Fold) -> Game:
    """A very long win is shown by the game that made it: a copy would hold up others' writes."""
    if solution.moves > MAX_MOVES_A_REQUEST and solution.source:
        return solution.source
    seal = seal_of(solution.daily)
    return store_game(solution.player, entries, fold, kind=Game.Kind.SOLUTION, **seal)


def winning_log(solution: Solution, opening: Position) -> tuple[list[Entry], Fold]:
    """The solution played out. Raises RuleError, with the `index` of the first wrong move."""
    line = parse_moves(solution.line.split())
    usable = next((index for index, move in enumerate(line) if move in COMMANDS), len(line))
    by, now = Caller(solution.player_id), timezone.now()
    entries, fold = replayer.run(by, usable, log_of, opening, line[:usable], now)
    if usable < len(line):
        text = N_("A solution has only moves: leave out {word}")
        raise _wrong(usable, Reason("command", text, word=line[usable].source))
    if fold.play.status != "won":
        raise _wrong(usable - 1, _not_won(fold.play.position))
    return entries, fold


def _not_won(position: Position) -> Reason:
    if (goal := position.variant.goal.to_clear(position.variant)) is None:
        return Reason("not_won", "The moves do not win: they leave cards on the tableau")
    text = N_("The moves do not win: they clear {cleared} of {count} cards")
    return Reason("not_won", text, cleared=position.cleared, count=goal)


def _wrong(index: int, reason: Reason) -> IllegalMove:
    error = IllegalMove(reason)
    error.index = index
    return error
