"""Every way that a game begins."""

from contextlib import suppress
from datetime import datetime
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from games.deals import pools
from games.log import cache, replayer, store
from games.log.events import Entry
from games.log.folds import Fold, dealt, log_of
from games.log.models import Game
from games.log.moves import make_moves
from games.variants.lookup import has_proven_deals
from solitaire.accounts.models import Player
from solitaire.api.problems import Invalid
from solitaire.api.throttle import SERVER
from solitaire.engine import RESIGN, GameOver, Move, Position, Variant, deal
from solitaire.engine.deals import LAST_MICROSOFT_DEAL, numbered_deal
from solitaire.solver.deals.grades import Grade

from .access import require_over, require_unsealed


def start_game(
    owner: Player,
    opening: Position,
    *,
    undo: bool = True,
    started_at: datetime | None = None,
    **fields: Any,
) -> Game:
    """A game with its cards dealt. `fields` are Game's: its seed, seal, deadline and so on."""
    return store_game(owner, *dealt(opening, started_at or timezone.now(), undo=undo), **fields)


def store_game(owner: Player | None, entries: list[Entry], fold: Fold, **fields: Any) -> Game:
    """A new game with the whole of its log so far. `fold` is the game after it."""
    variant = fold.play.opening.variant
    with transaction.atomic(savepoint=False):
        game = Game.objects.create(
            owner=owner, variant=variant.id, **fields, **store.projection(fold)
        )
        store.insert(game, entries)
        store.keep(game, fold.snapshots)
        if fold.seq == 0:
            transaction.on_commit(lambda: cache.remember(game.id, fold))
    return game


def solver_log(opening: Position, line: list[Move]) -> tuple[list[Entry], Fold]:
    """One of the solver's lines, played out. Call it before the transaction that stores it."""
    return replayer.run(SERVER, len(line), log_of, opening, line, timezone.now())


def store_solver_game(entries: list[Entry], fold: Fold, **fields: Any) -> Game:
    return store_game(None, entries, fold, kind=Game.Kind.SOLVER, **fields)


def new_game(
    player: Player,
    variant: Variant,
    *,
    seed: str | None = None,
    number: int | None = None,
    layout: Position | None = None,
    winnable: bool = True,
    difficulty: Grade | None = None,
    undo: bool = True,
) -> Game:
    """A casual game, from the player's layout, seed or number, or on a deal of the server's."""
    if layout:
        return start_game(player, layout, undo=undo)
    if number and number > LAST_MICROSOFT_DEAL:  # `ms1000001` is the seed of another deal
        opening = numbered_deal(variant, number)
        return start_game(player, opening, undo=undo, number=number, seed_given=True)
    if seed := f"ms{number}" if number else seed:
        proven = pools.find(variant, seed)
        opening = deal(variant, seed)
        return start_game(player, opening, undo=undo, seed=seed, seed_given=True, deal=proven)
    from_the_pool = winnable and has_proven_deals(variant.id)
    if from_the_pool and (proven := pools.choose(variant, player, difficulty)):
        return start_game(player, proven.opening, undo=undo, seed=proven.seed, deal=proven)
    seed = pools.random_seed()
    return start_game(player, deal(variant, seed), undo=undo, seed=seed)


def branch(player: Player, game: Game, at: int) -> Game:
    """A practice game from one of a finished game's positions."""
    require_over(game)
    if at > game.seq:
        raise Invalid.of_field("at", _("This game's last event is %(last)s.") % {"last": game.seq})
    position = store.load_at(game, at).play.position
    if position.won:
        raise GameOver(
            _("The game is won at this point. Go back a move or more, and play from there.")
        )
    return start_game(player, position, kind=Game.Kind.PRACTICE, club=game.club)


def restart(player: Player, game: Game) -> Game:
    """A practice game on the deal of one of the player's own, which ends first.

    Left active, it would have its face-down cards shown by the end of the copy.
    """
    require_unsealed(game)
    if game.status == Game.Status.ACTIVE:
        with suppress(GameOver):
            make_moves(game, [RESIGN])
    play = store.opening(game).play
    same = {name: getattr(game, name) for name in ("seed", "number", "seed_given", "deal", "rival")}
    return start_game(
        player, play.opening, undo=play.undo, kind=Game.Kind.PRACTICE, club=game.club, **same
    )
