from typing import Any

from django.db import transaction
from django.dispatch import receiver

from leaderboard.clubs.models import Club
from leaderboard.clubs.signals import club_closing, members_changed
from solitaire.accounts.models import Player
from solitaire.accounts.signals import guest_signed_in, player_changed

from .club_sync import close_with, members_have_changed
from .guest_attempts import note_rehearsals
from .organisers import step_down_everywhere
from .standings import rescore


@receiver(members_changed)
def follow_the_members(clubs: list[Club], **kwargs: Any) -> None:
    """Afterwards: nothing that holds a club may wait for a tournament."""
    ids = [club.pk for club in clubs]
    transaction.on_commit(lambda: members_have_changed(ids), robust=True)


@receiver(club_closing)
def close_with_the_club(club: Club, confirmed: bool, **kwargs: Any) -> None:
    close_with(club, confirmed)


@receiver(guest_signed_in)
def follow_the_guest(guest: Player, player: Player, **kwargs: Any) -> None:
    note_rehearsals(guest, player)


@receiver(player_changed)
def follow_the_account(player: Player, **kwargs: Any) -> None:
    """A ban takes a player out of every table, and a new name shows in them."""
    if player.deleted_at:  # their row is not held yet
        _follow(player)
        player.entries.update(reason="")
    else:  # it is, and verification holds their entry while it waits for that row
        transaction.on_commit(lambda: _follow(player), robust=True)


@transaction.atomic
def _follow(player: Player) -> None:
    if player.deleted_at or player.is_banned:
        step_down_everywhere(player)
    rescore(player.entries.all())
