"""The results of jobs, for the player who is waiting for them."""

from collections.abc import Callable, Mapping
from datetime import timedelta
from typing import Any

from django.db import transaction

from solitaire.live.feeds import announce

from .models import Notice, Player

FEED = "notices"
KEPT_FOR = timedelta(days=1)  # for a socket that asks what it has missed

# A job speaks English. By a notice's kind, these word its `detail` again for whoever reads it.
DETAILS: dict[str, Callable[[dict[str, Any]], str | None]] = {}


def for_its_reader(message: dict[str, Any]) -> dict[str, Any]:
    if (kind := message["type"]) not in DETAILS:
        return message
    return message | {kind: message[kind] | {"detail": DETAILS[kind](message[kind])}}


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
