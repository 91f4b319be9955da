"""Judging a solution by playing it out on its daily's deal."""

from django.db import transaction
from django.utils import timezone

from games.log import replayer
from games.log.events import Entry
from games.log.folds import Fold, log_of
from games.log.models import Game
from games.play.bodies import MAX_MOVES_A_REQUEST
from games.play.new_games import opening_of, store_game
from leaderboard.boards.kinds import rerank
from leaderboard.contests.attempts import seal_of
from leaderboard.contests.scores import Tally
from solitaire.accounts.notices import notify
from solitaire.api.throttle import Caller
from solitaire.engine import COMMANDS, IllegalMove, RuleError, parse_moves

from .documents import solution_document
from .models import Solution
from .solutions import TO_JUDGE


def judge(solution: Solution) -> None:
    try:
        won = winning_log(solution)
    except RuleError as error:
        won, refusal = None, {"detail": str(error), "index": error.index}
    with transaction.atomic():
        pending = TO_JUDGE.rows().filter(pk=solution.pk)
        if not pending.select_for_update(no_key=True).values("pk"):
            return  # another worker has judged it
        if won:
            game = _replay_of(solution, *won)
            tally = Tally.of_game(won[1])._replace(seconds=None)
            pending.update(status=Solution.Status.ACCEPTED, game=game, **tally._asdict())
            rerank([solution.daily_id], solution.player_id)
        else:
            pending.update(status=Solution.Status.REJECTED, **refusal)
        solution.refresh_from_db(fields=["status", "moves", "game", "detail", "index"])
        notify(solution.player_id, "solution", solution_document(solution))


def _replay_of(solution: Solution, entries: list[Entry], fold: Fold) -> Game:
    """A very long win is shown by the game that made it: a copy would hold up others' writes."""
    if solution.source and solution.moves > MAX_MOVES_A_REQUEST:
        return solution.source
    seal = seal_of(solution.daily)
    return store_game(solution.player, entries, fold, kind=Game.Kind.SOLUTION, **seal)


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
