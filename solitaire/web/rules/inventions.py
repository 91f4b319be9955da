"""What pages say of the games that players have invented."""

from typing import Any

from django.db.models import QuerySet

from games.variants.documents import variant_document
from games.variants.lookup import find_by_id, find_invention, inventions, listed_inventions
from games.variants.models import ENOUGH_PROVEN, Invention
from solitaire.accounts.models import Player

OWN = 20  # of the games that a player has invented, the latest that a form offers


def inventions_of(player: Player | None) -> QuerySet[Invention]:
    """The latest first."""
    return (inventions().filter(owner=player) if player else inventions().none()).order_by(
        "-created_at"
    )


def offered_inventions(player: Player | None, *chosen: str) -> list[Invention]:
    """For a form: the player's own, any that it begins with, and those in the catalogue."""
    found = filter(None, map(find_invention, set(chosen)))
    return [*inventions_of(player)[:OWN], *found, *listed_inventions()]


def invention_context(invention: Invention) -> dict[str, Any]:
    """What `rules/invention.html` adds to a rules page."""
    document = variant_document(invention)
    survey = document["survey"]
    return {
        "author": document["author"],
        "is_listed": invention.listed,
        "same_as": find_by_id(invention.same_as),
        "review": document["review"],
        "findings": [each for each in (survey, survey["based_on"]) if each] if survey else [],
        "proven": {"found": len(invention.review.lengths), "needed": ENOUGH_PROVEN},
    }
