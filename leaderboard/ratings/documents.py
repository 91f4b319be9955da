from datetime import timedelta
from typing import Annotated, TypedDict

from django.db.models import Q, QuerySet
from django.utils import timezone

from solitaire.accounts.models import Player

from .formula import PROVISIONAL_BELOW
from .models import Rating
from .updates import bouts_of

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


def history_of(player: Player, variant: str, most: int) -> list[float]:
    """Their rating before their latest duels, and after each."""
    rated = bouts_of(player).filter(variant=variant, after__isnull=False)
    latest = rated.order_by("-number")[:most]
    steps = [step for bout in reversed(latest) if (step := bout.step_of(player.pk))]
    return [before for before, _ in steps[:1]] + [after for _, after in steps]
