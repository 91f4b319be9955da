"""The games that a player has played."""

from django.db.models import QuerySet

from solitaire.accounts.models import Player

from . import log
from .access import all_games
from .models import Game


def games_of(player: Player, viewer: Player | None) -> QuerySet[Game]:
    """Newest first. Others see only finished, unsealed games: a live one's id is a secret link."""
    games = all_games().filter(owner=player).exclude(kind=Game.Kind.SOLUTION)
    if viewer != player:
        games = games.filter(sealed=False).exclude(status=Game.Status.ACTIVE)
    return games.annotate(last_seq=log.last_seq()).order_by("-created_at")
