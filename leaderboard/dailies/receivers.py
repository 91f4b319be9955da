from typing import Any

from django.dispatch import receiver

from games.log.models import Game
from games.log.signals import game_ended

from .models import Daily
from .solutions import enter_solution


@receiver(game_ended)
def enter_a_win_as_a_solution(game: Game, winning_line: list[str], **kwargs: Any) -> None:
    """An attempt's win always counts, and a practice game's while the day is open."""
    daily = Daily.objects.filter(path=game.contest).first() if winning_line else None
    if daily is None or game.owner_id is None:
        return
    attempt = daily.attempts.filter(game=game).first()
    if attempt or daily.status == "open":
        struck_out = attempt is not None and attempt.disqualified
        enter_solution(daily, game.owner_id, winning_line, source=game, disqualified=struck_out)
