"""Who may see a game, and who may play it."""

from collections.abc import Callable
from copy import copy
from threading import Lock

from cachetools import TTLCache
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from games.log import cache
from games.log.models import Game
from solitaire.accounts.models import Player
from solitaire.api.prepared_queries import Lookup
from solitaire.api.problems import Forbidden, NotFound, NotOver, Sealed, required

RELATED = ("owner", "deal")  # all that a game's document needs

# Each gives the ids of some clubs that a player is in. Clubs are a feature above this one.
MEMBERSHIPS: list[Callable[[Player], list[str]]] = []
# Each says whether a player has to review a game, and so may see it from outside its club.
REVIEWS: list[Callable[[Player, Game], bool]] = []

_by_id = Lookup(Game, "id", related=RELATED)
_kept: TTLCache[str, Game] = TTLCache(2_000, ttl=10)
_keeping = Lock()


def all_games() -> QuerySet[Game]:
    return Game.objects.select_related(*RELATED)


def games_for(viewer: Player | None) -> QuerySet[Game]:
    """All but those of clubs that the viewer is not in. Sealed games are among them."""
    open_to_them = Q(club__in=["", *_clubs_of(viewer)])
    return all_games().filter(open_to_them | Q(owner=viewer) if viewer else open_to_them)


def visible_game(id: str, viewer: Player | None) -> Game:
    game = _by_id(id)
    if game is None or (game.club and not (viewer and _is_let_in(viewer, game))):
        raise NotFound(_("There is no game with that id, or it is for a club's members"))
    if game.sealed and not owns(viewer, game):
        raise _sealed(game, _("Only its player can see this game until its competition is final"))
    return game


def own_game(id: str, player: Player) -> Game:
    require_owner(game := visible_game(id, player), player)
    return game


def game_in_play(id: str, player: Player) -> Game:
    """The player's own game. Its row is kept from one move to the next, as a socket keeps it."""
    with _keeping:
        game = _kept.get(id)
    fold = cache.recall(id)
    if game and owns(player, game) and fold and not fold.play.ending:
        game = copy(game)
        game.owner = player
        return game
    game = own_game(id, player)
    if not game.sealed or game.deadline:  # any other seal may be lifted in the middle of the game
        with _keeping:
            _kept[id] = copy(game)
    return game


def owns(player: Player | None, game: Game) -> bool:
    return player is not None and player.pk == game.owner_id


def require_owner(game: Game, player: Player | None) -> None:
    if not owns(required(player), game):
        raise Forbidden(_("Only its own player can move in this game"))


def require_unsealed(game: Game) -> None:
    if game.sealed:
        raise _sealed(
            game, _("This game has no hints, analysis or copies until its competition is final")
        )


def require_over(game: Game) -> None:
    """For whatever would show a game's face-down cards."""
    require_unsealed(game)
    if game.status == Game.Status.ACTIVE:
        raise NotOver(_("This game is still being played. Finish or resign it first."))


def _is_let_in(viewer: Player, game: Game) -> bool:
    return (
        owns(viewer, game)
        or game.club in _clubs_of(viewer)
        or any(reviews(viewer, game) for reviews in REVIEWS)
    )


def _clubs_of(viewer: Player | None) -> list[str]:
    return [id for clubs_of in MEMBERSHIPS for id in clubs_of(viewer)] if viewer else []


def _sealed(game: Game, reason: str) -> Sealed:
    return Sealed(reason, contest=game.contest or None)
