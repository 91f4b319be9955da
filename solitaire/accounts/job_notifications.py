"""The results of jobs, for the player who is waiting for them."""

from collections.abc import Mapping
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from solitaire.live.feeds import announce

from .models import Notice, Player

FEED = "notices"
KEPT_FOR = timedelta(days=1)  # for a socket that asks what it has missed


def notify(player_id: int, kind: str, document: object) -> None:
    """Push `{"type": kind, kind: document}` to the player's sockets."""
    notify_each(kind, {player_id: document})


@transaction.atomic(savepoint=False)
def notify_each(kind: str, documents: Mapping[int, object]) -> None:
    """The same for several players, by their ids."""
    # The lock makes one player's notices commit in the order of their ids, as sockets expect.
    players = Player.objects.select_for_update(no_key=True).filter(pk__in=documents)
    list(players.order_by("pk").values("pk"))
    Notice.objects.bulk_create(
        Notice(player_id=id, message={"type": kind, kind: document})
        for id, document in documents.items()
    )
    for id in documents:
        announce(FEED, str(id))


def forget_old_notices() -> None:
    Notice.objects.filter(created_at__lt=timezone.now() - KEPT_FOR).delete()
