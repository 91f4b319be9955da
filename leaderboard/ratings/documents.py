from datetime import timedelta
from typing import Annotated, TypedDict

from django.db.models import Q, QuerySet
from django.utils import timezone

from .formula import PROVISIONAL_BELOW
from .models import Rating

ACTIVE = timedelta(days=30)


class RatingDocument(TypedDict):
    rating: int
    deviation: Annotated[int, "How unsure it is: one standard deviation."]
    games: Annotated[int, "Rated duels."]
    provisional: Annotated[bool, "Until about ten duels against different players."]


class RatedPlayerDocument(RatingDocument):
    player: str


def rating_document(row: Rating) -> RatingDocument:
    return {
        "rating": round(row.rating),
        "deviation": round(row.deviation),
        "games": row.games,
        "provisional": row.is_provisional,
    }


def rated_player_document(row: Rating) -> RatedPlayerDocument:
    return {"player": row.player.username, **rating_document(row)}


def best_active(variant: str, *, bots: bool = False) -> QuerySet[Rating]:
    """Provisional ratings come after all the others."""
    rows = Rating.objects.filter(
        variant=variant,
        played_at__gt=timezone.now() - ACTIVE,
        player__is_bot=bots,
        player__is_banned=False,
        player__deleted_at=None,
    )
    unsure = Q(evidence__lt=PROVISIONAL_BELOW)
    return rows.select_related("player").alias(unsure=unsure).order_by("unsure", "-rating", "pk")
