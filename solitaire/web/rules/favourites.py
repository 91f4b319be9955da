"""The games that a player is offered first."""

from collections.abc import Iterable

from django.conf import settings

from games.models import Game
from games.variants.lookup import variant_of
from solitaire.accounts.models import Player
from solitaire.engine import VARIANTS, Variant
from solitaire.solver.deals.shipped import proven_games

from .shelves import HOUSE_GAMES

POPULAR = ("klondike", "freecell", "spider", "pyramid", "tripeaks")
STARRED, RECENT = 6, 3  # the most of each that come before those
LOOKS_BACK = 50  # games played


def recent_games(player: Player | None) -> list[Variant]:
    """Those that they chose to play, the latest first."""
    casual = player.games.filter(kind=Game.Kind.CASUAL) if player else Game.objects.none()
    ids = casual.order_by("-created_at").values_list("variant", flat=True)[:LOOKS_BACK]
    return [variant_of(id) for id in dict.fromkeys(ids)]


def usual_game(recent: Iterable[Variant]) -> Variant:
    """The game that they last chose, or else the one for newcomers."""
    return next(iter(recent), VARIANTS[settings.FIRST_GAME])


def contest_game(recent: Iterable[Variant]) -> Variant:
    """Likewise, among the shipped games that have contests, which all have duels too."""
    return usual_game(game for game in recent if game.id in proven_games())


def favourites(starred: list[Variant], recent: list[Variant]) -> list[Variant]:
    """A player's own, and then everyone's."""
    everyones = (VARIANTS[id] for id in (*HOUSE_GAMES, *POPULAR))
    return list(dict.fromkeys([*starred[:STARRED], *recent[:RECENT], *everyones]))
