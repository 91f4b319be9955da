from typing import Any

from django.dispatch import receiver

from games.play.access import MEMBERSHIPS
from solitaire.accounts.models import Player
from solitaire.accounts.signals import player_changed

from .membership import clubs_of, keep_clubs_organised, leave_every_club

MEMBERSHIPS.append(lambda player: list(clubs_of(player).values_list("pk", flat=True)))


@receiver(player_changed)
def follow_the_account(player: Player, **kwargs: Any) -> None:
    if player.deleted_at:
        leave_every_club(player)
    else:
        keep_clubs_organised(player)
