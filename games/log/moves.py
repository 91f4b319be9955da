"""Making moves. REST and the socket both come here."""

from collections.abc import Sequence
from contextlib import suppress

from django.utils import timezone
from django.utils.formats import number_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.variants.lookup import variant_of
from solitaire.api.errors import as_problem
from solitaire.api.problems import GameOver, Stale, TooLarge
from solitaire.api.throttle import SERVER, Caller, spend_storage, spend_work
from solitaire.engine import RESIGN, Move, RuleError, canonical
from solitaire.live.metrics import MOVES

from . import cache, replayer, store
from .events import CLOCK_EVENTS, EventType
from .folds import EVERY, Fold, noted, played_until_refused
from .models import Game
from .unseen import ending_tells_of_the_stock

MAX_MOVES = 20_000
FEW = 10  # so few moves cost less to replay than to count against an allowance


def make_moves(
    game: Game, moves: Sequence[Move], seq: int | None = None, by: Caller = SERVER
) -> Fold:
    """Append the moves, all or none, and return the game after them.

    In a competition, what a refused list has turned up stays turned up: the moves before the
    refused one are kept, or the refusal would tell of a face-down card for nothing.

    `seq` is the last event that the player saw. If these very moves already follow it, this is a
    retry, and nothing is appended. Pauses move no card, so they make no `seq` stale.
    """
    if len(moves) > FEW:
        spend_work("moves replayed", by, len(moves))
    with replayer.turn(by, len(moves)):
        # Most moves follow what this process last saw, and need no read: if the cache is behind,
        # the INSERT collides. A refusal is only believed once the log has been read.
        known = cache.recall(game.id)
        if known and seq in (None, known.seq) and len(moves) <= FEW and not game.overdue:
            with suppress(store.Overtaken, RuleError, TooLarge):
                return _append(game, known, moves, by)
        while True:
            fold = store.load(game)
            if seq is not None and not fold.played_seq <= seq <= fold.seq:
                if _already_follow(game, fold, seq, moves):
                    return current(game)
                words = _("The game is at event %(last)s, not %(sent)s")
                raise Stale(words % {"last": fold.seq, "sent": seq}, seq=fold.seq)
            if game.overdue and not fold.play.ending:
                current(game)
                raise GameOver(_("This game is over: its time ran out"))
            with suppress(store.Overtaken):
                return _append(game, fold, moves, by)


def current(game: Game) -> Fold:
    """The game as it stands, ended first if its time is up."""
    while not (fold := store.load(game)).play.ending and game.overdue:
        with suppress(store.Overtaken):
            store.append(game, *noted(fold, EventType.EXPIRED, game.deadline or fold.at))
    return fold


def require_room(moves: int) -> None:
    if moves > MAX_MOVES:
        words = ngettext(
            "A game may have at most %(count)s move. It can still be resigned.",
            "A game may have at most %(count)s moves. It can still be resigned.",
            MAX_MOVES,
        )
        raise TooLarge(words % {"count": number_format(MAX_MOVES, force_grouping=True)})


def _append(game: Game, fold: Fold, moves: Sequence[Move], by: Caller) -> Fold:
    """Raises RuleError if nothing was appended, and a Problem with the new `seq` if some was."""
    now = timezone.now()
    if not fold.play.ending:
        require_room(fold.play.moves + len(moves) - moves.count(RESIGN))
    # These come before the replay, so that no refusal depends on how many of the moves are legal.
    if game.deadline and now >= game.deadline and not fold.play.ending:
        raise store.Overtaken  # the time has just run out, and the caller will find that
    if hundreds := (fold.seq + len(moves)) // EVERY - fold.seq // EVERY:
        spend_work("moves stored", by, hundreds * EVERY)
        must_go_on = game.is_competing or list(moves) == [RESIGN]
        spend_storage(by, hundreds * EVERY, refusable=not must_go_on)
    if not fold.reaches(moves):
        fold = store.load_at(game, fold.seq, moves)
    timed = [(move, now) for move in moves]
    entries, after, refusal = replayer.run(by, len(moves), played_until_refused, fold, timed)
    if refusal and not (
        game.sealed and _refusal_tells_of_a_card(fold, after, moves[: len(entries)], by)
    ):
        raise refusal
    if game.deadline and after.play.ending:  # it may have been brought forward since it was read
        game.refresh_from_db(fields=["deadline"])
        if now >= game.deadline:
            raise store.Overtaken
    store.append(game, entries, after)
    MOVES.inc(len(entries))
    if refusal:
        problem = as_problem(refusal)
        problem.extra["seq"] = after.seq
        raise problem
    return after


def _refusal_tells_of_a_card(before: Fold, after: Fold, moves: Sequence[Move], by: Caller) -> bool:
    """Whether a refusal after these legal moves could depend on a card that was unseen."""
    if after.unseen != before.unseen:
        return True
    return not before.play.undo and replayer.run(
        by, len(moves), ending_tells_of_the_stock, before.play, before.unseen, moves
    )


def _already_follow(game: Game, fold: Fold, seq: int, moves: Sequence[Move]) -> bool:
    as_stored = [str(canonical(variant_of(game.variant), move)) for move in moves]
    later = store.read(game, after=seq, until=seq + len(moves) + 2 * fold.pauses.begun)
    made = [entry.move for entry in later if entry.type not in CLOCK_EVENTS]
    return made[: len(moves)] == as_stored
