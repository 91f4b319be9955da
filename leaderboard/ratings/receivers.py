from typing import Any

from django.dispatch import receiver

from solitaire.accounts.models import Player
from solitaire.accounts.signals import player_changed
from solitaire.jobs import leases

from .updates import bouts_of, rate_again


@receiver(player_changed)
def follow_a_ban(player: Player, affects_results: bool, **kwargs: Any) -> None:
    """It gives their opponents' points back, and lifting it takes them again."""
    if affects_results and bouts_of(player).exists():
        leases.lock("ratings")  # or this and the job could each hold a bout that the other wants
        rate_again(bouts_of(player))
