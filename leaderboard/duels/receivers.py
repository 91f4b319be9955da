from typing import Any

from django.db import transaction
from django.db.models import Q
from django.dispatch import receiver

from leaderboard.contests.models import Contest
from leaderboard.contests.signals import attempts_replayed
from leaderboard.contests.verification import Replay
from leaderboard.friends.signals import player_blocked
from solitaire.accounts.models import Player
from solitaire.accounts.signals import guest_signed_in, player_changed

from .challenging import withdraw_challenges
from .ghosts import trail_of
from .models import ChallengeSettings, Duel
from .searches import withdraw


@receiver(attempts_replayed)
def offer_the_first_game(contest: Contest, replays: list[Replay], **kwargs: Any) -> None:
    if contest.path.startswith("duels/"):
        first = Duel.objects.filter(pk=contest.pk, mode=Duel.Mode.RECORDED, ghost=[])
        trail = trail_of(replays[0].entries, replays[0].progress)
        first.filter(finalised_at=None).update(ghost=trail, unanswered=True)


@receiver(player_changed)
def follow_the_account(player: Player, **kwargs: Any) -> None:
    """Afterwards: matching may wait for a contest, so nothing that holds a player waits for it."""
    if not player.is_active:
        theirs = Q(player=player) | Q(rival=player)
        transaction.on_commit(lambda: withdraw(player), robust=True)
        transaction.on_commit(lambda: withdraw_challenges(theirs), robust=True)
    if player.deleted_at:
        ChallengeSettings.objects.filter(player=player).delete()


@receiver(player_blocked)
def withdraw_challenges_to_the_blocked(player: Player, other: Player, **kwargs: Any) -> None:
    """They may have seen one, and if it only vanished they could tell why."""
    transaction.on_commit(lambda: withdraw_challenges(Q(player=player, rival=other)), robust=True)


@receiver(guest_signed_in)
def end_the_guests_search(guest: Player, **kwargs: Any) -> None:
    withdraw(guest)
