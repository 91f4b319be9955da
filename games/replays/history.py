"""The games that a player has played."""

from collections.abc import Mapping
from typing import Any

from django.db.models import Q, QuerySet

from games.log import store
from games.log.models import Game
from games.play.access import games_for
from solitaire.accounts.models import Player

KINDS = {
    "casual": Q(kind=Game.Kind.CASUAL),
    "daily": Q(kind=Game.Kind.ATTEMPT, contest__startswith="dailies/"),
    "duel": Q(kind=Game.Kind.ATTEMPT, contest__startswith="duels/"),
    "race": Q(kind=Game.Kind.RACE),
    "tournament": Q(kind=Game.Kind.ATTEMPT, contest__startswith="tournaments/"),
    "attempt": Q(kind=Game.Kind.ATTEMPT),
    "challenge": Q(kind=Game.Kind.CHALLENGE),
    "practice": Q(kind=Game.Kind.PRACTICE),
    "import": Q(kind=Game.Kind.IMPORT),
}
LOOKUPS = {
    "status": "status",
    "variant": "variant",
    "since": "created_at__gte",
    "until": "created_at__lt",
}


def games_of(
    player: Player, viewer: Player | None, asked: Mapping[str, Any] = {}
) -> QuerySet[Game]:
    """Newest first. Others see only finished, unsealed games: a live one's id is a secret link."""
    games = games_for(viewer).filter(owner=player).exclude(kind=Game.Kind.SOLUTION)
    games = games.filter(**{LOOKUPS[name]: asked[name] for name in LOOKUPS if name in asked})
    if "kind" in asked:
        games = games.filter(KINDS[asked["kind"]])
    if viewer != player:
        games = games.filter(sealed=False).exclude(status=Game.Status.ACTIVE)
    return games.annotate(last_seq=store.last_seq()).order_by("-created_at")
