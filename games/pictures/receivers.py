from typing import Any

from django.dispatch import receiver

from solitaire.accounts.models import Player
from solitaire.accounts.signals import player_changed

from .models import Animation


@receiver(player_changed)
def follow_the_account(player: Player, **kwargs: Any) -> None:
    if player.deleted_at:
        Animation.objects.filter(asked_by=player).update(asked_by=None)
