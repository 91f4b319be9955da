"""Writing inbox items and their pushes, in the transaction that causes them.

It locks no player, so its callers may hold any lock, and take any afterwards.
"""

from collections.abc import Collection
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import Exists, F, OuterRef, QuerySet
from django.utils import timezone

from leaderboard.tournaments.access import with_status
from leaderboard.tournaments.models import Entrant, Tournament
from solitaire.accounts.models import Player
from solitaire.jobs.backlogs import Backlog
from solitaire.jobs.registry import nudge
from solitaire.live.feeds import announce

from .inbox import FEED, SOON
from .models import InboxItem, Kind, Push, PushSubscription
from .pushes import TO_PUSH

FRESH_FOR = timedelta(hours=12)
# A player who is watching their duel reads its item within this time, and so gets no push.
HELD_BACK = {Kind.DUEL_RESULT: timedelta(seconds=5)}


@transaction.atomic(savepoint=False)
def tell(
    players: Collection[int], kind: Kind, path: str, until: datetime | None = None, **about: Any
) -> None:
    """`about` is the item's other fields. Nothing is pushed after `until`."""
    active = Player.objects.filter(pk__in=players, is_banned=False, deleted_at=None)
    items = {
        player: InboxItem(player_id=player, kind=kind, path=path, **about)
        for player in active.values_list("pk", flat=True)
    }
    InboxItem.objects.bulk_create(items.values(), batch_size=500)
    for player in items:
        announce(FEED, str(player))
    now = timezone.now()
    times = {
        "due_at": now + HELD_BACK.get(kind, timedelta()),
        "expires_at": until or now + FRESH_FOR,
    }
    pushes = [
        Push(subscription=each, item=items[each.player_id], kind=kind, **times)
        for each in PushSubscription.objects.filter(player__in=items).only("player", "kinds")
        if kind in each.kinds
    ]
    if Push.objects.bulk_create(pushes, batch_size=500):
        nudge(TO_PUSH)


def _untold_entrants() -> QuerySet[Entrant]:
    """One who was told of a start that has since been put off is told again."""
    told = InboxItem.objects.filter(
        kind=Kind.EVENT_START,
        player=OuterRef("player"),
        tournament=OuterRef("tournament"),
        created_at__gte=F("tournament__starts_at") - SOON,
    )
    return Entrant.objects.filter(
        ~Exists(told), state=Entrant.State.ENTERED, player__is_banned=False, player__deleted_at=None
    )


def _starting() -> QuerySet[Tournament]:
    soon = with_status(Tournament.objects.filter(starts_at__lte=timezone.now() + SOON), "scheduled")
    return soon.filter(Exists(_untold_entrants().filter(tournament=OuterRef("pk"))))


STARTING = Backlog("event's reminder", _starting)


@transaction.atomic
def tell_of_the_start(tournament: Tournament) -> None:
    if locked := _starting().select_for_update(no_key=True).filter(pk=tournament.pk).first():
        untold = _untold_entrants().filter(tournament=locked).values_list("player", flat=True)
        path = locked.get_absolute_url()
        tell(list(untold), Kind.EVENT_START, path, locked.starts_at, tournament=locked)
