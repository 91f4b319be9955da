from typing import Any

from django.db.models import Q
from django.dispatch import receiver

from games.log.models import Game
from solitaire.accounts.models import Player
from solitaire.accounts.signals import player_changed


@receiver(player_changed)
def forget_the_name(player: Player, **kwargs: Any) -> None:
    """A file keeps its player's name, which must go with the account. Their row still has it."""
    if player.deleted_at:
        name = Player.objects.values_list("username", flat=True).get(pk=player.pk)
        named = Game.objects.exclude(played_by="").filter(Q(owner=player) | Q(played_by=name))
        named.update(played_by="")
