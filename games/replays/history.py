"""The games that a player has played."""

from collections.abc import Mapping
from typing import Any

from django.db.models import QuerySet

from games.log import store
from games.log.models import Game
from games.play.access import games_for
from solitaire.accounts.models import Player


def games_of(
    player: Player, viewer: Player | None, asked: Mapping[str, Any] = {}
) -> QuerySet[Game]:
    """Newest first. Others see only finished, unsealed games: a live one's id is a secret link."""
    games = games_for(viewer).filter(owner=player).exclude(kind=Game.Kind.SOLUTION)
    games = games.filter(**{name: asked[name] for name in ("status", "variant") if name in asked})
    if viewer != player:
        games = games.filter(sealed=False).exclude(status=Game.Status.ACTIVE)
    return games.annotate(last_seq=store.last_seq()).order_by("-created_at")
