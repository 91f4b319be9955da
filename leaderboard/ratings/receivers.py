from typing import Any

from django.dispatch import receiver

from solitaire.accounts.models import Player
from solitaire.accounts.signals import player_changed
from solitaire.jobs import leases

from .updates import bouts_of, rate_again


@receiver(player_changed)
def follow_a_ban(player: Player, **kwargs: Any) -> None:
    """It gives their opponents' points back, and lifting it takes them again."""
    # A deletion, which is not saved yet, changes no rating. A ban that comes after one does.
    is_leaving = player.deleted_at and Player.objects.filter(pk=player.pk, deleted_at=None).exists()
    if not is_leaving and bouts_of(player).exists():
        leases.lock("ratings")  # or this and the job could each hold a bout that the other wants
        rate_again(bouts_of(player))
