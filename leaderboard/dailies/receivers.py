from typing import Any

from django.dispatch import receiver

from games.log.models import Game
from games.log.signals import game_ended
from leaderboard.contests.attempts import attempt_of

from .days import daily_at
from .solutions import enter_solution


@receiver(game_ended)
def enter_a_win_as_a_solution(game: Game, winning_line: list[str], **kwargs: Any) -> None:
    """An attempt's win always counts, and a practice game's while the day is open."""
    if not (winning_line and game.owner and (daily := daily_at(game.contest))):
        return
    attempt = attempt_of(daily, game.owner)
    if daily.status == "open" or (attempt and attempt.game_id == game.pk):
        enter_solution(daily, game.owner.pk, winning_line, source=game)
