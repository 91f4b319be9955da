from typing import Any

from django.db import transaction
from django.dispatch import receiver

from games.inventions.account_deletion import CONTESTED
from leaderboard.clubs.models import Club
from leaderboard.clubs.signals import club_closing, members_changed
from solitaire.accounts.models import Player
from solitaire.accounts.signals import player_changed

from .models import Series
from .organisers import step_down_everywhere

CoOrganiser = Series.co_organisers.through

# A paused series may have no event that holds on to its games.
CONTESTED.append(
    lambda ids: [id for id in ids if Series.objects.filter(variants__icontains=id).exists()]
)


@receiver(members_changed)
def follow_the_members(clubs: list[Club], **kwargs: Any) -> None:
    for club in clubs:
        CoOrganiser.objects.filter(series__club=club).exclude(player__in=club.members).delete()


@receiver(club_closing)
def end_with_the_club(club: Club, **kwargs: Any) -> None:
    """Its series are about to lose it, which must not give them back to a former member."""
    club.series.update(status=Series.Status.ENDED, pause_reason="", organiser=club.organiser)
    CoOrganiser.objects.filter(series__club=club).delete()
    # An event that was made while we waited for its series is cancelled with the club's others.
    club.tournaments.filter(finalised_at=None, cancelled=False).update(entry=Series.Entry.CLUB)


@receiver(player_changed)
def follow_the_account(player: Player, **kwargs: Any) -> None:
    if not player.is_active:
        transaction.on_commit(lambda: step_down_everywhere(player), robust=True)
