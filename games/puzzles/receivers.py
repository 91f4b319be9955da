from typing import Any

from django.dispatch import receiver

from games.advice.models import Search
from solitaire.accounts.models import Player
from solitaire.accounts.signals import player_changed


@receiver(player_changed)
def forget_their_puzzles(player: Player, **kwargs: Any) -> None:
    if player.deleted_at:
        player.puzzle_answers.all().delete()
        player.searches.filter(kind=Search.Kind.RETRY).delete()
