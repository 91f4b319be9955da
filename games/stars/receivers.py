from typing import Any

from django.dispatch import receiver

from solitaire.accounts.models import Player
from solitaire.accounts.signals import guest_signed_in, player_changed

from .starring import star, starred_games


@receiver(guest_signed_in)
def keep_the_stars(guest: Player, player: Player, **kwargs: Any) -> None:
    if starred := starred_games(guest):
        star(player, *reversed(starred))
        guest.stars.all().delete()


@receiver(player_changed)
def forget_their_stars(player: Player, **kwargs: Any) -> None:
    if player.deleted_at:
        player.stars.all().delete()
