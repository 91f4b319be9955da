from typing import Any

from django.dispatch import receiver

from games.inventions.account_deletion import CONTESTED
from games.log.models import Game
from games.log.signals import game_ended
from solitaire.jobs.registry import nudge

from .models import Attempt, Contest
from .verification import TO_VERIFY

CONTESTED.append(
    lambda ids: Contest.objects.filter(variant__in=ids).values_list("variant", flat=True)
)


@receiver(game_ended)
def have_the_attempt_verified(game: Game, **kwargs: Any) -> None:
    if game.contest and Attempt.objects.filter(game=game).update(state=Attempt.State.PENDING):
        nudge(TO_VERIFY)
