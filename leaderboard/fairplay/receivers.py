from typing import Any

from django.conf import settings
from django.dispatch import receiver

from games.play.access import REVIEWS
from leaderboard.contests.models import Contest
from leaderboard.contests.signals import attempts_replayed
from leaderboard.contests.verification import Replay
from solitaire.accounts.models import Player
from solitaire.accounts.signals import player_changed

from .flags import assess
from .models import Report, Ruling, Visit
from .moderation import moderates

REVIEWS.append(moderates)


@receiver(attempts_replayed)
def flag_the_attempts(contest: Contest, replays: list[Replay], **kwargs: Any) -> None:
    if settings.FLAGS:
        assess(contest, replays)


@receiver(player_changed)
def forget_a_deleted_player(player: Player, **kwargs: Any) -> None:
    """Their visits stay without them, or deleting a guest would hide a rehearsal."""
    if player.deleted_at:
        Visit.objects.filter(player=player).update(player=None)
        Report.objects.filter(sender=player).delete()
        Report.objects.filter(case__attempt__player=player).update(note="")
        Ruling.objects.filter(case__attempt__player=player).update(reason="")
