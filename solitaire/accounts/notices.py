"""The results of jobs, for the player who is waiting for them."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from solitaire.live.feeds import announce

from .models import Notice, Player

FEED = "notices"
KEPT_FOR = timedelta(days=1)  # for a socket that asks what it has missed


@transaction.atomic(savepoint=False)
def notify(player_id: int, kind: str, document: object) -> None:
    """Push `{"type": kind, kind: document}` to the player's sockets."""
    # The lock makes one player's notices commit in the order of their ids, as sockets expect.
    list(Player.objects.select_for_update(no_key=True).filter(pk=player_id).values("pk"))
    notice = Notice.objects.create(player_id=player_id, message={"type": kind, kind: document})
    announce(FEED, str(player_id), notice.pk)


def forget_old_notices() -> None:
    Notice.objects.filter(created_at__lt=timezone.now() - KEPT_FOR).delete()
