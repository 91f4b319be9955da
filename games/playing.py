"""Making moves. REST and the socket both come here."""

from collections.abc import Sequence
from contextlib import suppress

from django.utils import timezone

from solitaire.api.problems import GameOver, Problem, Stale, TooLarge
from solitaire.engine import RESIGN, Move, RuleError
from solitaire.live.metrics import MOVES

from . import cache, log
from .folding import Fold, noted, played
from .models import Event, Game

MAX_MOVES = 20_000


def make_moves(game: Game, moves: Sequence[Move], seq: int | None = None) -> Fold:
    """Append the moves, all or none, and return the game after them.

    `seq` is the last event that the player saw. If these very moves already follow it, this is a
    retry, and nothing is appended.
    """
    # Most moves follow what this process last saw, and need no read: if the cache is behind, the
    # INSERT collides. A refusal is only believed once the log has been read.
    known = cache.recall(game.id)
    if known and seq in (None, known.seq) and not game.overdue:
        with suppress(log.Overtaken, RuleError, Problem):
            return _append(game, known, moves)
    while True:
        fold = log.load(game)
        if seq is not None and seq != fold.seq:
            if _already_follow(game, seq, moves):
                return current(game)
            raise Stale(f"The game is at event {fold.seq}, not {seq}", seq=fold.seq)
        if game.overdue and not fold.play.ending:
            current(game)
            raise GameOver("This game is over: its time ran out")
        with suppress(log.Overtaken):
            return _append(game, fold, moves)


def current(game: Game) -> Fold:
    """The game as it stands, ended first if its time is up."""
    while not (fold := log.load(game)).play.ending and game.overdue:
        with suppress(log.Overtaken):
            log.append(game, *noted(fold, Event.Type.EXPIRED, game.deadline or fold.at))
    return fold


def expire_overdue_games() -> None:
    overdue = Game.objects.filter(status=Game.Status.ACTIVE, deadline__lte=timezone.now())
    for game in overdue[:2000]:  # the next sweep takes the rest
        current(game)


def require_room(fold: Fold, moves: Sequence[Move]) -> None:
    if not fold.play.ending and fold.play.moves + len(moves) - moves.count(RESIGN) > MAX_MOVES:
        raise TooLarge(f"A game may have at most {MAX_MOVES:,} moves. It can still be resigned.")


def _append(game: Game, fold: Fold, moves: Sequence[Move]) -> Fold:
    now = timezone.now()
    require_room(fold, moves)
    entries, after = played(fold, ((move, now) for move in moves))
    if game.deadline and now >= game.deadline:
        raise log.Overtaken  # by the clock, since the caller looked; it will look again
    log.append(game, entries, after)
    MOVES.inc(len(entries))
    return after


def _already_follow(game: Game, seq: int, moves: Sequence[Move]) -> bool:
    following = log.read(game, after=seq, until=seq + len(moves))
    return [entry.move for entry in following] == [str(move) for move in moves]
