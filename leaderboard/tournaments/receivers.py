from typing import Any

from django.db import transaction
from django.dispatch import receiver

from solitaire.accounts.models import Player
from solitaire.accounts.signals import player_changed

from .organisers import step_down_everywhere
from .standings import rescore


@receiver(player_changed)
def follow_the_account(player: Player, **kwargs: Any) -> None:
    """A ban takes a player out of every table, and a new name shows in them."""
    if player.deleted_at:  # their row is not held yet
        _follow(player)
        player.entries.update(reason="")
    else:  # it is, and verification holds their entry while it waits for that row
        transaction.on_commit(lambda: _follow(player), robust=True)


@transaction.atomic
def _follow(player: Player) -> None:
    if player.deleted_at or player.is_banned:
        step_down_everywhere(player)
    rescore(player.entries.all())
