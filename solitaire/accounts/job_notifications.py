"""The results of jobs, for the player who is waiting for them."""

from collections.abc import Mapping
from datetime import timedelta

from django.db import transaction

from solitaire.live.feeds import announce

from .models import Notice, Player

FEED = "notices"
KEPT_FOR = timedelta(days=1)  # for a socket that asks what it has missed


@transaction.atomic(savepoint=False)
def notify(kind: str, documents: Mapping[int, object]) -> None:
    """Push `{"type": kind, kind: document}` to each player's sockets. The keys are their ids."""
    # The lock makes one player's notices commit in the order of their ids, as sockets expect.
    players = Player.objects.select_for_update(no_key=True).filter(pk__in=documents)
    list(players.order_by("pk").values("pk"))
    Notice.objects.bulk_create(
        Notice(player_id=id, message={"type": kind, kind: document})
        for id, document in documents.items()
    )
    for id in documents:
        announce(FEED, str(id))
