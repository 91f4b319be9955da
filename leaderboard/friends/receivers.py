from contextlib import suppress
from typing import Any

from django.db.models import Q
from django.dispatch import receiver

from solitaire.accounts.models import Player
from solitaire.accounts.signals import guest_signed_in, player_changed
from solitaire.api.problems import Problem

from .models import Block, Follow
from .relations import block, blocked_by, follow, followed_by


@receiver(guest_signed_in)
def keep_the_guests_lists(guest: Player, player: Player, **kwargs: Any) -> None:
    """As far as the account may have them. Others' blocks of the guest are not carried over,
    since those would tell who the guest was."""
    for repeat, others in (block, blocked_by(guest)), (follow, followed_by(guest)):
        for other in others:
            with suppress(Problem):
                repeat(player, other)
    guest.blocks.all().delete()
    guest.follows.all().delete()


@receiver(player_changed)
def forget_a_deleted_player(player: Player, **kwargs: Any) -> None:
    if player.deleted_at:
        for model in Follow, Block:
            model.objects.filter(Q(player=player) | Q(other=player)).delete()
