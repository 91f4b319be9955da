"""Every way that a game begins."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

from django.db import transaction
from django.utils import timezone

from solitaire.accounts.models import Player
from solitaire.api.problems import Invalid
from solitaire.engine import VARIANTS, Move, Position, Variant, deal

from . import log, pool
from .access import require_over
from .folding import dealt, noted, played
from .models import Deal, Event, Game


def start_game(
    owner: Player, opening: Position, started_at: datetime | None = None, **fields: Any
) -> Game:
    """A game with its cards dealt. `fields` are Game's: its seed, seal, deadline and so on."""
    return record_game(owner, opening, (), started_at or timezone.now(), **fields)


def start_on_deal(owner: Player, proven: Deal, **fields: Any) -> Game:
    return start_game(owner, opening_of(proven), deal=proven, seed=proven.seed, **fields)


def opening_of(proven: Deal) -> Position:
    return deal(VARIANTS[proven.variant], proven.seed)


def record_game(
    owner: Player | None,
    opening: Position,
    moves: Iterable[tuple[Move, datetime]],
    started_at: datetime,
    *,
    undo: bool = True,
    notes: Iterable[Event.Type] = (),
    **fields: Any,
) -> Game:
    """A game whose moves were made elsewhere. Raises RuleError, and then stores nothing."""
    first, fold = dealt(opening, started_at, undo=undo)
    entries, fold = played(fold, moves)
    for note in notes:
        added, fold = noted(fold, note, fold.at)
        entries += added
    with transaction.atomic(savepoint=False):
        game = Game.objects.create(
            owner=owner, variant=opening.variant.id, **fields, **log.projection(fold)
        )
        log.insert(game, [first, *entries])
    return game


def record_line(owner: Player | None, opening: Position, line: list[Move], **fields: Any) -> Game:
    """A line with no times of its own, such as a solution, made into a game to replay."""
    now = timezone.now()
    return record_game(owner, opening, ((move, now) for move in line), now, **fields)


def new_game(
    player: Player,
    variant: Variant,
    *,
    seed: str | None = None,
    layout: Position | None = None,
    winnable: bool = True,
    undo: bool = True,
) -> Game:
    """A casual game, from the player's layout or seed, or on a deal that the server chooses."""
    if layout:
        return start_game(player, layout, undo=undo)
    if seed:
        proven = pool.find(variant, seed)
        opening = deal(variant, seed)
        return start_game(player, opening, undo=undo, seed=seed, seed_given=True, deal=proven)
    if winnable:
        return start_on_deal(player, pool.choose(variant, player), undo=undo)
    seed = pool.random_seed()
    return start_game(player, deal(variant, seed), undo=undo, seed=seed)


def branch(player: Player, game: Game, at: int) -> Game:
    """A practice game from one of a finished game's positions."""
    require_over(game)
    if at > game.seq:
        raise Invalid(f"at: This game's last event is {game.seq}.")
    position = log.replay(log.read(game, until=at)).play.position
    return start_game(player, position, kind=Game.Kind.PRACTICE)


def take_challenge(player: Player, rival: Game) -> Game:
    """A game on the same deal as a finished one, to be played beside its ghost."""
    require_over(rival)
    play = log.load(rival).play
    same: dict[str, Any] = {"undo": play.undo, "seed": rival.seed, "deal": rival.deal}
    return start_game(player, play.opening, kind=Game.Kind.CHALLENGE, rival=rival, **same)
