"""What competitions do when a game ends or an account changes."""

from typing import Any

from django.dispatch import receiver

from games.models import Game
from games.signals import game_ended
from solitaire.accounts.models import Player
from solitaire.accounts.signals import player_changed
from solitaire.live.jobs import nudge

from .clubs import leave_every_club
from .models import Attempt, Daily
from .ranking import rerank_everywhere
from .solutions import enter_solution


@receiver(game_ended)
def leave_work_for_the_verifier(game: Game, winning_line: list[str], **kwargs: Any) -> None:
    if not (game.contest and game.owner_id):
        return
    attempt = Attempt.objects.filter(game=game)
    attempted = attempt.update(state=Attempt.State.PENDING)
    if attempted:
        nudge("leaderboard.tasks.verify")
    daily = Daily.objects.filter(path=game.contest).first() if winning_line else None
    if daily and (attempted or daily.status == "open"):
        struck_out = attempt.filter(disqualified=True).exists()
        enter_solution(daily, game.owner_id, winning_line, source=game, disqualified=struck_out)


@receiver(player_changed)
def follow_the_account(player: Player, **kwargs: Any) -> None:
    rerank_everywhere(player)
    if player.deleted_at:
        leave_every_club(player)
