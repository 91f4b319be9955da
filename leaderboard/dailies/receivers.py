from typing import Any

from django.conf import settings
from django.dispatch import receiver

from games.inventions.reviewing import GIVES_WAY_TO
from games.log.models import Game
from games.log.signals import game_ended
from leaderboard.contests.attempts import attempt_of

from .days import daily_at
from .midnights import today
from .models import Daily
from .solutions import enter_solution


def _today_waits_for_the_miner() -> bool:
    return bool(settings.MINING) and Daily.objects.filter(day=today(), deal=None).exists()


GIVES_WAY_TO.append(_today_waits_for_the_miner)


@receiver(game_ended)
def enter_a_win_as_a_solution(game: Game, winning_line: list[str], **kwargs: Any) -> None:
    """An attempt's win always counts, and a practice game's while the day is open."""
    if not (winning_line and game.owner and (daily := daily_at(game.contest))):
        return
    attempt = attempt_of(daily, game.owner)
    if daily.status == "open" or (attempt and attempt.game_id == game.pk):
        enter_solution(daily, game.owner.pk, winning_line, source=game)
