from typing import Any

from django.dispatch import receiver

from solitaire.accounts.models import Player
from solitaire.accounts.signals import player_changed

from .account_deletion import part_with_inventions


@receiver(player_changed)
def follow_the_account(player: Player, **kwargs: Any) -> None:
    if player.deleted_at:
        part_with_inventions(player)
