from typing import Any

from django.db.models import Q
from django.dispatch import receiver

from games.log.models import Game
from solitaire.accounts.models import Player
from solitaire.accounts.signals import player_changed


@receiver(player_changed)
def follow_the_name(player: Player, **kwargs: Any) -> None:
    """A file keeps its player's name, which must go with a deletion or a ban. Their row still has
    the name that they had until now."""
    name = Player.objects.values_list("username", flat=True).get(pk=player.pk)
    credited = Game.objects.exclude(played_by="")
    if player.deleted_at:
        credited.filter(Q(owner=player) | Q(played_by=name)).update(played_by="")
    elif name != player.username:
        credited.filter(played_by=name).update(played_by=player.username)
