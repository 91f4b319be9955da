"""From an id to its variant, whether that ships with the engine or a player invented it."""

from collections.abc import Collection
from threading import Lock

from cachetools import TTLCache, cached
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from solitaire.api.problems import NotFound
from solitaire.engine import VARIANTS, Variant, find_variant
from solitaire.solver.deals.shipped import proven_games

from .models import Invention, Review, is_invented

KEPT_FOR = 10  # seconds. Rules never change, but the host may hide a name.


def variant_of(id: str) -> Variant:
    """For an id that is stored somewhere. Raises KeyError. For anyone's input use `find_by_id`.

    It may query the database, so it is not for an event loop or a child process.
    """
    return VARIANTS.get(id) or _invented(id)


def local_name(id: str) -> str:
    """A game's name in the reader's language, or its id if the site no longer has it."""
    try:
        return str(variant_of(id).local_name)
    except KeyError:
        return id


def find_by_id(id: str) -> Variant | None:
    """None if there is no such game, or it went with its author's account."""
    return VARIANTS.get(id) or (found.variant if (found := find_invention(id)) else None)


def find_by_name(text: str) -> Variant | None:
    """By any game's id, or by a shipped game's name. Players' names for games are not unique."""
    return find_variant(text) or find_by_id(text)


def named_variant(name: str) -> Variant:
    """The game that an address names."""
    if variant := find_by_name(name):
        return variant
    raise NotFound(_("No game has that name"))


def inventions() -> QuerySet[Invention]:
    """With all that their documents need."""
    return Invention.objects.filter(removed=False).select_related("owner", "review", "baseline")


def find_invention(id: str) -> Invention | None:
    return inventions().filter(pk=id).first() if is_invented(id) else None


def listed_inventions() -> QuerySet[Invention]:
    """Those that the host has put in the catalogue, oldest first."""
    return inventions().filter(listed=True).order_by("created_at", "pk")


def has_proven_deals(id: str) -> bool:
    """If not, the game deals at random and has no contests."""
    if not is_invented(id):
        return id in proven_games()
    review = Review.objects.filter(pk=id).first()
    return review is not None and review.has_enough


def in_catalogue_order(ids: Collection[str]) -> list[str]:
    """Inventions come last. A game that no longer ships is left out."""
    return [id for id in VARIANTS if id in ids] + sorted(filter(is_invented, ids))


def forget_names() -> None:
    """In this process. The others see a change within `KEPT_FOR`."""
    _invented.cache_clear()


@cached(TTLCache(256, KEPT_FOR), lock=Lock())
def _invented(id: str) -> Variant:
    if is_invented(id) and (invention := Invention.objects.filter(pk=id).first()):
        return invention.variant
    raise KeyError(id)
