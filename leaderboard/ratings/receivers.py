from typing import Any

from django.dispatch import receiver

from solitaire.accounts.models import Player
from solitaire.accounts.signals import player_changed

from .bouts import bouts_of, rate_again


@receiver(player_changed)
def follow_a_ban(player: Player, **kwargs: Any) -> None:
    """It gives their opponents' points back, and lifting it takes them again."""
    if not player.deleted_at:
        rate_again(bouts_of(player))
