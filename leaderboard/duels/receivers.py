from typing import Any

from django.db import transaction
from django.dispatch import receiver

from games.log import replayer
from games.log.events import Entry
from leaderboard.contests.models import Attempt
from leaderboard.contests.signals import attempt_replayed
from solitaire.accounts.models import Player
from solitaire.accounts.signals import guest_signed_in, player_changed
from solitaire.api.throttle import Caller

from .ghosts import trail_of
from .models import Duel
from .searches import withdraw


@receiver(attempt_replayed)
def offer_the_first_game(attempt: Attempt, entries: list[Entry], **kwargs: Any) -> None:
    if attempt.contest.path.startswith("duels/"):
        first = Duel.objects.filter(pk=attempt.contest_id, mode=Duel.Mode.TURNS, ghost=[])
        if first.filter(finalised_at=None).exists():
            trail = replayer.run(Caller(attempt.player_id), len(entries), trail_of, entries)
            first.update(ghost=trail, unanswered=True)


@receiver(player_changed)
def end_a_departed_players_search(player: Player, **kwargs: Any) -> None:
    """Afterwards: matching may wait for a contest, so nothing that holds a player waits for it."""
    if not player.is_active:
        transaction.on_commit(lambda: withdraw(player), robust=True)


@receiver(guest_signed_in)
def end_the_guests_search(guest: Player, **kwargs: Any) -> None:
    withdraw(guest)
