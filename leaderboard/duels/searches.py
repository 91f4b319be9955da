"""Asking for an opponent, and following the search."""

from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.log.models import Game
from leaderboard.contests.jobs import mine
from leaderboard.contests.presence import note_playing, note_seen
from leaderboard.ratings.updates import rating_of
from solitaire.accounts.models import Player
from solitaire.api.problems import Closed, Forbidden, NotFound
from solitaire.jobs import leases

from .matching import duel_changed, match, pair_up, present_seekers, seekers, show_cards
from .models import Seat

GONE = gettext_lazy("There is no such duel, or it is someone else's and not yet over")


def unfinished_seat(player: Player) -> Seat | None:
    playing = player.attempts.filter(
        game__status=Game.Status.ACTIVE, game__deadline__gt=timezone.now()
    )
    unfinished = (
        Q(duel=None) | Q(duel__counting_until__isnull=False) | Q(duel__in=playing.values("contest"))
    )
    return player.seats.filter(unfinished, duel__finalised_at=None).first()


def note_search(player: Player) -> None:
    """They have looked at their search, if they have one."""
    note_seen(seekers().filter(player=player))


@transaction.atomic
def seek(player: Player, variant: str, browser: str, **rematch: object) -> tuple[Seat, bool]:
    """The player's one unfinished duel, and whether it is new."""
    leases.lock("duels")
    for left in seekers().filter(player=player).exclude(pk__in=present_seekers()):
        is_the_same = (left.variant, left.rematch_of) == (variant, rematch.get("rematch_of"))
        if left.is_challenge or not is_the_same:
            give_up_search(left)  # they have come back for something else
    if seat := unfinished_seat(player):
        note_search(player)
        return seat, False
    rating = rating_of(player, variant)
    seat = player.seats.create(variant=variant, rating=rating, browser=browser, **rematch)
    pair_up(variant, newcomer=seat)
    mine.nudge()
    return Seat.objects.get(pk=seat.pk), True


@transaction.atomic
def give_up_search(seat: Seat) -> None:
    leases.lock("duels")
    if not seekers().filter(pk=seat.pk).delete()[0]:
        raise Closed(_("This duel has begun. To leave it, resign your game."))
    if seat.rematch_of_id:
        duel_changed(seat.rematch_of_id)


@transaction.atomic
def withdraw(player: Player) -> None:
    """They cannot come back. A rematch that was kept for them is open to anyone."""
    leases.lock("duels")
    for seat in seekers().filter(player=player):
        give_up_search(seat)
    kept = Seat.objects.filter(rival=player, is_challenge=False, duel__finalised_at=None)
    kept.update(rival=None, rematch_of=None)


def find_seat(code: str, viewer: Player | None) -> Seat:
    """The viewer's own side or, once the duel is final, any. Looking moves it on."""
    seats = Seat.objects.select_related("duel", "player").order_by("pk")
    found = seats.filter(code=code).first()
    if found and viewer and found.duel:
        note_playing(found.duel.attempts.filter(player=viewer))
    elif found and viewer and found.player == viewer:
        note_search(viewer)
    if found and is_due(found):
        move_on(found)
        found = seats.filter(code=code).first()
    sides = list(seats.filter(duel=found.duel)) if found and found.duel else [found]
    if own := next((side for side in sides if side and side.player == viewer), None):
        return own
    if found and found.duel and found.duel.is_final:
        return found
    raise NotFound(GONE)


def own_seat(id: str, player: Player) -> Seat:
    if (seat := find_seat(id, player)).player != player:
        raise Forbidden(_("Only its own players can do that"))
    return seat


def is_due(seat: Seat) -> bool:
    """Whether the clock may have something for it: a wider range, a recorded duel, or its cards."""
    if seat.duel is None:
        return True
    return seat.duel.counting_until is not None and seat.duel.counting_until <= timezone.now()


def move_on(seat: Seat) -> None:
    if seat.duel:
        show_cards(seat.duel)
    else:
        match(seat.variant)
