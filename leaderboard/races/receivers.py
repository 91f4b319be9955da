from typing import Any

from django.db import transaction
from django.dispatch import receiver

from solitaire.accounts.models import Player
from solitaire.accounts.signals import guest_signed_in, player_changed
from solitaire.jobs.registry import nudge

from .jobs import TO_TEND
from .lobbies import hand_seats_over, race_changed, races_of

WATCHED_RACES = 50  # of a player's latest; the page of an older one is right when it is loaded


@receiver(guest_signed_in)
def keep_the_seats(guest: Player, player: Player, **kwargs: Any) -> None:
    hand_seats_over(guest, player)


@receiver(player_changed)
def show_the_change(player: Player, **kwargs: Any) -> None:
    """A new name or a ban changes their races. Nothing that holds a player may wait for those."""

    def tell_watchers() -> None:
        for race in races_of(player).order_by("-pk")[:WATCHED_RACES]:
            race_changed(race)

    transaction.on_commit(tell_watchers, robust=True)
    if not player.is_active:
        nudge(TO_TEND)
