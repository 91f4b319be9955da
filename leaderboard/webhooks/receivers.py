from typing import Any

from django.dispatch import receiver

from leaderboard.contests.models import Contest
from leaderboard.contests.signals import contest_finalised
from leaderboard.dailies.models import Daily
from leaderboard.tournaments.models import Round, Tournament
from leaderboard.tournaments.signals import tournament_created
from solitaire.accounts.models import Player
from solitaire.accounts.signals import player_changed
from solitaire.jobs.registry import nudge

from .announcements import DECIDED, announce_tournament
from .models import Topic


@receiver(contest_finalised)
def announce_the_result(contest: Contest, **kwargs: Any) -> None:
    match contest:
        case Daily():
            nudge(DECIDED)
        case Round(number=1):  # its rounds become final together
            announce_tournament(Topic.TOURNAMENT_FINAL, contest.tournament)


@receiver(tournament_created)
def announce_the_tournament(tournament: Tournament, **kwargs: Any) -> None:
    announce_tournament(Topic.TOURNAMENT_SCHEDULED, tournament)


@receiver(player_changed)
def follow_the_account(player: Player, **kwargs: Any) -> None:
    if player.deleted_at:
        player.webhooks.all().delete()
