from typing import Any

from django.dispatch import receiver

from solitaire.accounts.models import Player
from solitaire.accounts.signals import player_changed

from .kinds import rerank
from .models import Board


@receiver(player_changed)
def rerank_everywhere(player: Player, **kwargs: Any) -> None:
    """A ban takes a player off every board, and registering can put them on one."""
    boards = Board.objects.filter(contest__attempts__player=player)
    rerank(boards.values_list("contest", flat=True).distinct(), [player.pk])
