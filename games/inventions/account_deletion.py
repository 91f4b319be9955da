"""What becomes of a player's inventions when they delete their account."""

from collections.abc import Callable, Iterable

from games.deals.models import Deal
from games.log.models import Game
from games.pictures.models import Animation
from games.stars.models import Star
from games.variants.lookup import forget_names
from games.variants.models import Invention, Review
from solitaire.accounts.models import Player

# Each gives those of some ids that have a contest. Contests are a feature above this one.
CONTESTED: list[Callable[[list[str]], Iterable[str]]] = []


def part_with_inventions(player: Player) -> None:
    """Those that others have taken up stay whole, and the rest lose their names.

    One that only its author played keeps its page, for their replays. The others are removed.
    """
    Review.objects.filter(asked_by=player).update(asked_by=None)
    if not (ids := list(player.inventions.values_list("pk", flat=True))):
        return
    played = set(Game.objects.filter(variant__in=ids).values_list("variant", "owner").distinct())
    shared = {id for id, owner in played if owner != player.pk}
    shared.update(id for contested in CONTESTED for id in contested(ids))
    private = player.inventions.filter(listed=False).exclude(pk__in=shared)
    private.update(name="")
    Animation.objects.filter(game__variant__in=private.values("pk")).delete()  # they show the name
    _remove(list(private.exclude(pk__in={id for id, _ in played}).values_list("pk", flat=True)))
    player.inventions.update(owner=None, digest="")
    forget_names()


def _remove(ids: list[str]) -> None:
    Invention.objects.filter(pk__in=ids).update(removed=True)
    Invention.objects.filter(based_on__in=ids).update(based_on="", baseline=None)
    Review.objects.filter(pk__in=ids).update(finished=True, lengths=[])
    Star.objects.filter(variant__in=ids).delete()
    Deal.objects.filter(variant__in=ids, use__in=[Deal.Use.POOL, Deal.Use.RESERVE]).delete()
