"""Turning searches into duels. One process at a time does it."""

from contextlib import suppress
from datetime import timedelta
from math import ceil
from statistics import median

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from games.deals import leases
from leaderboard.contests.attempts import start_attempt
from leaderboard.contests.kinds import kind_of
from leaderboard.contests.supply import take_deal
from solitaire.solver.shipped import shipped_deals

from .models import Duel, Seat
from .pairing import best_to_answer, live_pairs, search_ends

COUNTDOWN, TO_ANSWER = timedelta(seconds=3), timedelta(days=3)
ABANDONED = timedelta(minutes=10)  # a search that has had no deal for so long
SECONDS_A_MOVE, CANDIDATES = 6, 200


class NoDeal(Exception):
    """The reserve has none of this game."""


def seekers() -> QuerySet[Seat]:
    return Seat.objects.filter(duel=None)


def counted_down() -> QuerySet[Duel]:
    return Duel.objects.filter(counting_until__lte=timezone.now())


@transaction.atomic
def match(variant: str) -> None:
    """Pair those who can play live, and give a turn to those whose search is over."""
    leases.hold("duels")
    now = timezone.now()
    seekers().filter(created_at__lt=now - ABANDONED).delete()
    for seat in pair_up(variant):
        is_over = search_ends(seat) <= now
        if (is_over or seat.rival_id) and not _answer(seat) and is_over:
            with suppress(NoDeal):
                start_attempt(
                    _new_duel(Duel.Mode.TURNS, [seat], due_at=now + TO_ANSWER), seat.player
                )


@transaction.atomic
def show_cards(waiting: Duel) -> None:
    """Both clocks start together, and from now: a server that was down costs nobody time."""
    duel = kind_of(waiting).lock(waiting.pk)
    if duel and duel.counting_until:
        duel.due_at, duel.counting_until = timezone.now(), None
        duel.save(update_fields=["due_at", "counting_until"])
        for seat in duel.seats.select_related("player").order_by("pk"):
            start_attempt(duel, seat.player)
        duel_changed(duel.pk)


def duel_changed(pk: int) -> None:
    """Its sockets look for changes by themselves, as they must for moves and for the clock."""
    Duel.objects.filter(pk=pk).update(version=F("version") + 1)


def time_limit(variant: str) -> int:
    """An unhurried pace for the game's usual par, rounded up to five minutes."""
    usual = median([len(deal.line) for deal in shipped_deals(variant)] or [100])
    return 300 * ceil(usual * SECONDS_A_MOVE / 300)


def pair_up(variant: str, newcomer: Seat | None = None) -> list[Seat]:
    """Returns those who are left with nobody."""
    now, alone = timezone.now(), list(seekers().filter(variant=variant).select_related("player"))
    has_deals = True
    for first, second in live_pairs(alone, now):
        alone = [seat for seat in alone if seat not in (first, second)]
        if second == newcomer:
            second.code = first.code  # nobody has been told of the other
        try:
            if has_deals:
                _new_duel(Duel.Mode.LIVE, [first, second], counting_until=now + COUNTDOWN)
        except NoDeal:
            has_deals = False
    return alone


def _answer(seat: Seat) -> bool:
    firsts = Seat.objects.filter(
        Q(rival=None) | Q(rival=seat.player),
        duel__unanswered=True,
        duel__due_at__gt=timezone.now(),
        duel__attempts__disqualified=False,
        variant=seat.variant,
        player__is_bot=seat.player.is_bot,
        player__is_banned=False,
    ).exclude(player=seat.player)
    if seat.rival_id:
        firsts = firsts.filter(player=seat.rival_id)
    oldest = firsts.select_related("player").order_by("created_at")[:CANDIDATES]
    first = best_to_answer(seat, oldest)
    duel = first and first.duel and kind_of(first.duel).lock(first.duel.pk)
    if not duel or duel.is_final:
        return False
    duel.unanswered, duel.due_at = False, timezone.now()  # it is final as soon as this game is over
    duel.save(update_fields=["unanswered", "due_at"])
    seat.duel = duel
    seat.save(update_fields=["duel"])
    start_attempt(duel, seat.player)
    duel_changed(duel.pk)
    return True


@transaction.atomic
def _new_duel(mode: str, seats: list[Seat], **times: object) -> Duel:
    code, variant = seats[0].code, seats[0].variant
    terms = {"variant": variant, "mode": mode, "seconds": time_limit(variant)}
    take_deal(duel := Duel.objects.create(path=f"duels/{code}", **terms, **times))
    if duel.deal is None:
        raise NoDeal
    for seat in seats:
        seat.duel = duel
        seat.save(update_fields=["duel", "code"])
    return duel
