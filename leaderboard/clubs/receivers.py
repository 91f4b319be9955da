from typing import Any

from django.dispatch import receiver

from solitaire.accounts.models import Player
from solitaire.accounts.signals import player_changed

from .membership import keep_clubs_organised, leave_every_club


@receiver(player_changed)
def follow_the_account(player: Player, **kwargs: Any) -> None:
    if player.deleted_at:
        leave_every_club(player)
    else:
        keep_clubs_organised(player)
