from typing import Any

from django.conf import settings
from django.dispatch import receiver

from games.log.events import Entry
from leaderboard.contests.models import Attempt
from leaderboard.contests.signals import attempt_replayed
from solitaire.accounts.models import Player
from solitaire.accounts.signals import player_changed

from .flags import assess
from .models import Report, Ruling, Visit


@receiver(attempt_replayed)
def flag_the_attempt(attempt: Attempt, entries: list[Entry], **kwargs: Any) -> None:
    if settings.FLAGS:
        assess(attempt, entries)


@receiver(player_changed)
def forget_a_deleted_player(player: Player, **kwargs: Any) -> None:
    """Their visits stay without them, or deleting a guest would hide a rehearsal."""
    if player.deleted_at:
        Visit.objects.filter(player=player).update(player=None)
        Report.objects.filter(sender=player).delete()
        Report.objects.filter(case__attempt__player=player).update(note="")
        Ruling.objects.filter(case__attempt__player=player).update(reason="")
