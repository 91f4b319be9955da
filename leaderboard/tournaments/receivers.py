from typing import Any

from django.dispatch import receiver

from solitaire.accounts.models import Player
from solitaire.accounts.signals import player_changed

from .organisers import step_down_everywhere
from .standings import rescore


@receiver(player_changed)
def follow_the_account(player: Player, **kwargs: Any) -> None:
    """A ban takes a player out of every table, and a new name shows in them."""
    if player.deleted_at or player.is_banned:
        step_down_everywhere(player)
    if player.deleted_at:
        player.entries.update(reason="")
    rescore(player.entries.all())
