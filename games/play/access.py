"""Who may see a game, and who may play it."""

from django.db.models import QuerySet

from games.log.models import Game
from solitaire.accounts.models import Player
from solitaire.api.problems import Forbidden, NotFound, NotOver, Sealed, required


def all_games() -> QuerySet[Game]:
    """With all that a game's document needs."""
    return Game.objects.select_related("owner", "deal")


def visible_game(id: str, viewer: Player | None) -> Game:
    game = all_games().filter(pk=id).first()
    if game is None:
        raise NotFound("There is no game with that id")
    if game.sealed and not owns(viewer, game):
        raise _sealed(game, "Only its player can see this game")
    return game


def own_game(id: str, player: Player) -> Game:
    require_owner(game := visible_game(id, player), player)
    return game


def owns(player: Player | None, game: Game) -> bool:
    return player is not None and player.pk == game.owner_id


def require_owner(game: Game, player: Player | None) -> None:
    if not owns(required(player), game):
        raise Forbidden("Only its own player can move in this game")


def require_unsealed(game: Game) -> None:
    if game.sealed:
        raise _sealed(game, "This game has no hints, analysis or copies")


def require_over(game: Game) -> None:
    """For whatever would show a game's face-down cards."""
    require_unsealed(game)
    if game.status == Game.Status.ACTIVE:
        raise NotOver("This game is still being played. Finish or resign it first.")


def _sealed(game: Game, reason: str) -> Sealed:
    return Sealed(f"{reason} until its competition is final", contest=game.contest or None)
