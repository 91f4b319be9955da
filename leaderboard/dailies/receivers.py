from typing import Any

from django.dispatch import receiver

from games.log.models import Game
from games.log.signals import game_ended
from leaderboard.contests.models import Attempt

from .days import daily_at
from .solutions import enter_solution


@receiver(game_ended)
def enter_a_win_as_a_solution(game: Game, winning_line: list[str], **kwargs: Any) -> None:
    """An attempt's win always counts, and a practice game's while the day is open."""
    if not (winning_line and game.owner_id and (daily := daily_at(game.contest))):
        return
    struck = list(Attempt.objects.filter(game=game).values_list("disqualified", flat=True))
    if struck or daily.status == "open":  # the list is empty for a game that is no attempt
        enter_solution(daily, game.owner_id, winning_line, source=game, disqualified=any(struck))
