"""The games that a player is offered first."""

from collections.abc import Iterable
from itertools import chain

from django.conf import settings

from games.models import Game
from games.variants.lookup import variant_of
from solitaire.accounts.models import Player
from solitaire.engine import VARIANTS, Variant
from solitaire.site.current import current_site
from solitaire.solver.deals.shipped import proven_games

STARRED, RECENT = 6, 3  # the most of each that come before the featured games
LOOKS_BACK = 50  # games played


def recent_games(player: Player | None) -> list[Variant]:
    """Those that they chose to play, the latest first."""
    casual = player.games.filter(kind=Game.Kind.CASUAL) if player else Game.objects.none()
    ids = casual.order_by("-created_at").values_list("variant", flat=True)[:LOOKS_BACK]
    return [variant_of(id) for id in dict.fromkeys(ids)]


def featured_games() -> list[Variant]:
    return [VARIANTS[id] for id in current_site().featured if id in VARIANTS]


def usual_game(recent: Iterable[Variant]) -> Variant:
    """The game that they last chose, or else the one for newcomers."""
    return next(chain(recent, _for_newcomers()))


def contest_game(recent: Iterable[Variant]) -> Variant:
    """Likewise, among the shipped games that have contests, which all have duels too."""
    return next(game for game in chain(recent, _for_newcomers()) if game.id in proven_games())


def favourites(starred: list[Variant], recent: list[Variant]) -> list[Variant]:
    """A player's own, and then everyone's."""
    return list(dict.fromkeys([*starred[:STARRED], *recent[:RECENT], *featured_games()]))


def _for_newcomers() -> list[Variant]:
    """The game that most people know, unless the host features others and not that."""
    known, featured = VARIANTS[settings.FIRST_GAME], featured_games()
    return [known] if known in featured else [*featured, known]
