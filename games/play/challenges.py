"""Playing a finished game's deal against it, and which of the two games did better."""

from datetime import timedelta
from typing import Literal, NamedTuple

from django.db import transaction
from django.db.models import QuerySet

from games.log import store
from games.log.folds import Fold
from games.log.models import Game
from solitaire.accounts.models import Player
from solitaire.accounts.players import lock
from solitaire.engine import Position, deal, is_opening
from solitaire.engine.cards import count_face_down

from .access import all_games, require_over
from .new_games import start_game


class Decision(NamedTuple):
    winner: Game
    by: Literal["cards", "hints", "moves", "time"]


def take_challenge(player: Player, rival: Game) -> tuple[Game, bool]:
    """The player's game beside the rival's ghost, and whether it is new.

    One that is unfinished goes on. Whoever has played the deal already gets a practice game.
    """
    require_over(rival)
    play = store.opening(rival).play
    same = {name: getattr(rival, name) for name in ("seed", "number", "deal", "club")}
    with transaction.atomic():
        lock(player)
        if unfinished := tries(player, rival).filter(status=Game.Status.ACTIVE).first():
            return unfinished, False
        again = _has_played(player, rival, play.opening)
        kind = Game.Kind.PRACTICE if again else Game.Kind.CHALLENGE
        game = start_game(player, play.opening, undo=play.undo, kind=kind, rival=rival, **same)
    return game, True


def tries(player: Player, rival: Game) -> QuerySet[Game]:
    """The player's games against this one, from the first."""
    return all_games().filter(owner=player, rival=rival).order_by("created_at")


def was_played_by(player: Player | None, game: Game) -> bool:
    """An import belongs to whoever imported it, but anyone may have made its moves."""
    return player is not None and player.pk == game.owner_id and game.kind != Game.Kind.IMPORT


def decide(game: Game, rival: Game) -> Decision | None:
    """Which of two finished games did better, or None for a draw.

    A win beats a loss, even if it left more cards. Two losses are parted by the cards cleared, and
    two wins by hints, then by moves, then by time.
    """
    if game.status != rival.status:
        return Decision(game if game.status == Game.Status.WON else rival, "cards")
    if game.status != Game.Status.WON:
        better = game if game.cleared > rival.cleared else rival
        return Decision(better, "cards") if game.cleared != rival.cleared else None
    if game.assisted != rival.assisted:
        return Decision(rival if game.assisted else game, "hints")
    if game.moves != rival.moves:
        return Decision(game if game.moves < rival.moves else rival, "moves")
    ours, theirs = (playing_time(store.load(each)) for each in (game, rival))
    if ours and theirs and ours != theirs:  # moves that were all stored at once have no time
        return Decision(game if ours < theirs else rival, "time")
    return None


def playing_time(fold: Fold) -> timedelta:
    """From the first move, as a challenger's clock runs, even if the game was in a competition."""
    return fold.time_since(fold.first_move_at)


def starts_midway(game: Game, opening: Position) -> bool:
    """Whether it began from a pasted board or a replay's position that no deal could give."""
    if game.seed or game.number or game.deal_id:
        return False
    return not is_opening(opening) or _unseen(opening) != _unseen(deal(opening.variant, "any"))


def _has_played(player: Player, rival: Game, opening: Position) -> bool:
    """By the cards, as a pasted deal has no seed. Importing the rival was not playing it."""
    theirs = player.games.filter(variant=rival.variant).exclude(pk=rival.pk, kind=Game.Kind.IMPORT)
    return store.any_was_dealt(theirs, opening)


def _unseen(position: Position) -> tuple[int, int]:
    """The face-down cards and the redeals: what play uses up without changing the piles' shape."""
    return sum(map(count_face_down, position.piles)), position.redeals_left
