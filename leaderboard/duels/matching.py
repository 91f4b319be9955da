"""Turning searches into duels. One process at a time does it."""

from contextlib import suppress
from datetime import timedelta
from functools import cache
from math import ceil
from statistics import median

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from games.deals.models import Deal
from leaderboard.contests.attempts import start_attempt
from leaderboard.contests.deal_supply import take_deal
from leaderboard.contests.kinds import kind_of
from leaderboard.contests.models import Attempt
from leaderboard.friends.relations import Pairs, blocked_pairs
from solitaire.jobs import leases
from solitaire.solver.deals.shipped import shipped_deals

from .models import Duel, Seat
from .open_challenges import answerable_by, challenges_for
from .pairing_rules import best_to_answer, live_pairs, search_ends
from .signals import player_challenged

COUNTDOWN, TO_ANSWER = timedelta(seconds=3), timedelta(days=3)
ABANDONED = timedelta(minutes=10)  # a search that has had no deal for so long
# How lately a player must have looked at their search. A recorded duel starts with no countdown,
# so it asks more.
SEEN_TO_PAIR, SEEN_TO_START = timedelta(seconds=10), timedelta(seconds=5)
SECONDS_A_MOVE, CANDIDATES = 6, 200


class NoDeal(Exception):
    """The reserve has none of this game."""


def seekers() -> QuerySet[Seat]:
    return Seat.objects.filter(duel=None)


def present_seekers(within: timedelta = SEEN_TO_PAIR) -> QuerySet[Seat]:
    """Nobody else is given an opponent, or has a clock started."""
    return seekers().filter(seen_at__gte=timezone.now() - within)


def counted_down() -> QuerySet[Duel]:
    return Duel.objects.filter(counting_until__lte=timezone.now())


@transaction.atomic
def match(variant: str) -> None:
    """Pair those who can play live, and start a recorded duel for those whose search is over."""
    leases.lock("duels")
    now = timezone.now()
    seekers().filter(created_at__lt=now - ABANDONED).delete()
    has_deals = pair_up(variant)
    firsts = {is_bot: _unanswered(variant, is_bot) for is_bot in (False, True)}
    if not (has_deals or any(firsts.values())):
        return
    present = _seekers_of(variant, SEEN_TO_START)
    blocked = _blocks_among([*present, *firsts[False], *firsts[True]])
    for seat in present:
        is_over = search_ends(seat) <= now
        if (is_over or seat.rival_id) and _answer_one(seat, firsts[seat.player.is_bot], blocked):
            continue
        if has_deals and seat.is_challenge:
            begin_challenge(seat)
        elif has_deals and is_over:
            _play_first(seat)


def begin_challenge(seat: Seat) -> None:
    """If its rival has challenged them to the same game, it answers that. Otherwise it plays first,
    or stays a search until there is a deal. The caller holds the lock `duels`."""
    theirs = answerable_by(seat.player).filter(player=seat.rival, rival=seat.player)
    first = theirs.filter(variant=seat.variant).order_by("pk").first()
    if first and answer(first, seat):
        return
    _play_first(seat)
    if seat.rival and challenges_for(seat.rival).contains(seat):
        player_challenged.send(Duel, player=seat.rival, duel=seat.duel, other=seat.player)


def answer(first: Seat, seat: Seat) -> bool:
    """Start the seat's game on the first one's deal, unless that duel is no longer open."""
    duel = first.duel and kind_of(first.duel).lock(first.duel.pk)
    if not duel or duel.is_final or duel.called_off or duel.seats.count() > 1:
        return False
    duel.unanswered, duel.due_at = False, timezone.now()  # it is final as soon as this game is over
    if duel.attempts.filter(state=Attempt.State.PLAYING, game__deadline__gt=duel.due_at).exists():
        duel.mode = Duel.Mode.LIVE  # a challenge need not wait for its first game to end
    duel.save(update_fields=["unanswered", "due_at", "mode"])
    seat.duel = duel
    seat.save(update_fields=["duel"])
    start_attempt(duel, seat.player)
    duel_changed(duel.pk)
    if first.rematch_of_id:
        duel_changed(first.rematch_of_id)
    return True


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


@cache
def time_limit(variant: str) -> int:
    """An unhurried pace for the game's usual par, rounded up to five minutes."""
    usual = median([len(deal.line) for deal in shipped_deals(variant)] or [100])
    return 300 * ceil(usual * SECONDS_A_MOVE / 300)


def pair_up(variant: str, newcomer: Seat | None = None) -> bool:
    """Returns False if it lacked a deal. A crowd that waits for the solver is not even read."""
    if not Deal.objects.filter(use=Deal.Use.RESERVE, variant=variant).exists():
        return False
    now, present = timezone.now(), _seekers_of(variant, SEEN_TO_PAIR)
    try:
        for first, second in live_pairs(present, now, _blocks_among(present)):
            if second == newcomer:
                second.code = first.code  # nobody has been told of the other
            _new_duel(Duel.Mode.LIVE, [first, second], counting_until=now + COUNTDOWN)
    except NoDeal:
        return False
    return True


def _seekers_of(variant: str, seen_within: timedelta) -> list[Seat]:
    present = present_seekers(seen_within).filter(variant=variant)
    return list(present.select_related("player").order_by("created_at"))


def _blocks_among(seats: list[Seat]) -> Pairs:
    return blocked_pairs({seat.player_id for seat in seats})


def _unanswered(variant: str, is_bot: bool) -> list[Seat]:
    """The first games that someone who is searching might answer: rematches, then the oldest."""
    firsts = Seat.objects.filter(
        Q(rival=None) | Q(rival__in=seekers().values("player")),
        is_challenge=False,
        duel__unanswered=True,
        duel__due_at__gt=timezone.now(),
        duel__attempts__disqualified=False,
        variant=variant,
        player__is_bot=is_bot,
        player__is_banned=False,
    )
    in_order = firsts.order_by(F("rival").asc(nulls_last=True), "created_at")
    return list(in_order.select_related("player")[:CANDIDATES])


def _answer_one(seat: Seat, firsts: list[Seat], blocked: Pairs) -> bool:
    """The game that it answers is taken off the list."""
    if (first := best_to_answer(seat, firsts, blocked)) is None:
        return False
    firsts.remove(first)
    return answer(first, seat)


def _play_first(seat: Seat) -> None:
    with suppress(NoDeal):
        duel = _new_duel(Duel.Mode.RECORDED, [seat], due_at=timezone.now() + TO_ANSWER)
        start_attempt(duel, seat.player)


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
