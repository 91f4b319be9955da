"""Making a challenge, answering it, and calling it off."""

from datetime import timedelta
from math import ceil

from django.db import transaction
from django.db.models import Count, Q
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext_lazy

from leaderboard.contests.finalisation import TO_FINALISE
from leaderboard.contests.jobs import mine
from leaderboard.contests.kinds import kind_of
from leaderboard.friends.relations import refuse_if_blocked_by
from leaderboard.ratings.updates import rating_of
from solitaire.accounts import players
from solitaire.accounts.models import Player
from solitaire.api.problems import Closed, Forbidden, Invalid, NotFound, NotOver, Throttled
from solitaire.jobs import leases
from solitaire.jobs.registry import nudge

from .matching import answer, begin_challenge, duel_changed, seekers
from .models import ChallengeSettings, Duel, Seat
from .open_challenges import NOT_OPEN, answerable_by, find_challenge, open_challenges
from .searches import give_up_search, note_search, unfinished_seat

# Of a day's challenges that were not played. Those that were, both players wanted.
MOST_TO_ONE, MOST_IN_ALL, DAY = 5, 30, timedelta(days=1)
TOO_MANY_TO_ONE = ngettext_lazy(
    "Too many unanswered challenges to this player. Try again in %(count)s h.",
    "Too many unanswered challenges to this player. Try again in %(count)s h.",
    "count",
)
TOO_MANY = ngettext_lazy(
    "Too many unanswered challenges. Try again in %(count)s h.",
    "Too many unanswered challenges. Try again in %(count)s h.",
    "count",
)


def challenge_by_name(player: Player, variant: str, name: str) -> tuple[Seat, bool]:
    rival = players.find_player(name)
    require_may_challenge(player, rival)
    return challenge(player, variant, rival)


def require_may_challenge(player: Player, rival: Player) -> None:
    """It asks nothing that the player could not know: not the rival's blocks, nor their setting."""
    if rival == player:
        raise Invalid.of_field("opponent", _("You cannot challenge yourself."))
    if player.is_guest:  # or anyone who is blocked could come back as one
        raise Forbidden(_("Register to challenge a player by name. A guest can send a link."))
    if rival.is_guest or rival.is_banned:
        raise Invalid.of_field("opponent", _("Only a registered player can be challenged by name."))
    _require_alike(player, rival)
    refuse_if_blocked_by(player, rival)


@transaction.atomic
def challenge(
    player: Player, variant: str, rival: Player | None, rematch_of: Duel | None = None
) -> tuple[Seat, bool]:
    """Their seat, and whether it is new. With no rival, it is for whoever has its link."""
    leases.lock("duels")
    seat = unfinished_seat(player)
    if seat and seat.is_challenge and (seat.variant, seat.rival) == (variant, rival):
        note_search(player)
        return seat, False
    seat = _new_seat(player, variant, rival=rival, rematch_of=rematch_of)
    if not answerable_by(player).filter(player=rival, rival=player, variant=variant).exists():
        _require_within_limits(seat)
    begin_challenge(seat)
    mine.nudge()
    return Seat.objects.get(pk=seat.pk), True


@transaction.atomic
def accept(code: str, player: Player) -> tuple[Seat, bool]:
    """Their seat, and whether it is new. Their clock starts now."""
    leases.lock("duels")
    if asked := Seat.objects.filter(code=code, is_challenge=True).order_by("pk").first():
        if asked.player == player:
            raise Forbidden(_("You cannot answer your own challenge"))
        if own := player.seats.filter(duel=asked.duel, duel__isnull=False).first():
            return own, False
    first = find_challenge(code, player)
    _require_alike(player, first.player)
    seat = _new_seat(player, first.variant, rival=first.player, code=code)
    if not answer(first, seat):
        raise NotFound(NOT_OPEN)
    return seat, True


@transaction.atomic
def decline(code: str, player: Player) -> None:
    leases.lock("duels")
    if (first := find_challenge(code, player)).rival_id is None:
        raise Forbidden(_("A link cannot be declined, since someone else may want to answer it"))
    _call_off(first, Duel.CalledOff.DECLINED)


@transaction.atomic
def withdraw_challenge(seat: Seat) -> None:
    leases.lock("duels")
    if seekers().contains(seat):
        give_up_search(seat)
    elif first := open_challenges().filter(pk=seat.pk).first():
        _call_off(first, Duel.CalledOff.WITHDRAWN)
    else:
        raise Closed(_("This challenge has been answered, or is over"))


@transaction.atomic
def withdraw_challenges(which: Q) -> None:
    leases.lock("duels")
    for seat in seekers().filter(which, is_challenge=True):
        give_up_search(seat)
    for first in open_challenges().filter(which).order_by("duel"):
        _call_off(first, Duel.CalledOff.WITHDRAWN)


@transaction.atomic
def set_following_only(player: Player, following_only: bool) -> None:
    players.lock(player)  # or an account that is being deleted could be left with the row
    ChallengeSettings(player=player, following_only=following_only).save()


def _new_seat(player: Player, variant: str, **fields: object) -> Seat:
    """A search of theirs gives way to it, but a duel that has begun does not."""
    for search in seekers().filter(player=player):
        give_up_search(search)
    if unfinished_seat(player):
        raise NotOver(_("You are still playing a duel. Finish or resign that game first."))
    rating = rating_of(player, variant)
    return player.seats.create(variant=variant, rating=rating, is_challenge=True, **fields)


def _require_alike(player: Player, rival: Player) -> None:
    if player.is_bot != rival.is_bot:
        raise Forbidden(_("Bots play only bots, and people play only people"))


def _require_within_limits(new: Seat) -> None:
    now = timezone.now()
    recent = new.player.seats.filter(is_challenge=True, created_at__gt=now - DAY).exclude(pk=new.pk)
    unplayed = list(recent.alias(sides=Count("duel__seats")).filter(sides__lt=2).order_by("pk"))
    to_them = [seat for seat in unplayed if new.rival_id and seat.rival_id == new.rival_id]
    for sent, most, refusal in (
        (to_them, MOST_TO_ONE, TOO_MANY_TO_ONE),
        (unplayed, MOST_IN_ALL, TOO_MANY),
    ):
        if len(sent) >= most:
            wait = ceil((sent[-most].created_at + DAY - now).total_seconds())
            raise Throttled(refusal % {"count": ceil(wait / 3600)}, retry_after=wait)


def _call_off(first: Seat, how: Duel.CalledOff) -> None:
    """The duel becomes final as soon as the challenger's game is over."""
    assert first.duel is not None
    duel = kind_of(first.duel).lock(first.duel.pk)
    if duel and not duel.is_final:
        duel.called_off, duel.due_at = how, timezone.now()
        duel.save(update_fields=["called_off", "due_at"])
        duel_changed(duel.pk)
        if first.rematch_of_id:
            duel_changed(first.rematch_of_id)
        nudge(TO_FINALISE)
