"""Secret deals for contests: mining them into a reserve, and handing them out."""

import threading
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from django.conf import settings
from django.db import transaction
from django.db.models import Count, QuerySet

from games import leases
from games.mining import empty_pools, grow_pools, mine_deal
from games.models import Deal
from solitaire.engine import VARIANTS
from solitaire.live.jobs import nudge
from solitaire.solver.shipped import winnable_share

from .dailies import today
from .models import Contest, Daily, Race
from .ranking import touch_boards

RESERVE = 2  # deals of each variant that are kept ready for races
HURRIED, THOROUGH = 1.5, 8  # CPU seconds spent on a par, when players wait and when they do not

_at_work = threading.Lock()  # a slice on a busy machine can outlast its lease
_misses: Counter[str] = Counter()  # slices in a row that found nothing


class Want(NamedTuple):
    urgency: int  # 0 for a race that has started, 1 for today's daily, and so on
    variant: str
    use: Deal.Use = Deal.Use.RESERVE


def take_deal(contest: Contest) -> bool:
    """Give the contest a deal from the reserve, if there is one. The caller holds its lock."""
    reserve = Deal.objects.filter(use=Deal.Use.RESERVE, variant=contest.variant).order_by("pk")
    if deal := reserve.select_for_update(skip_locked=True).first():
        deal.use = Deal.Use.CONTEST
        deal.save(update_fields=["use"])
        contest.deal = deal
        contest.save(update_fields=["deal"])
    nudge("leaderboard.tasks.mine")
    return deal is not None


def deal_dailies() -> None:
    """Today's first. Later days leave a lobby the one deal that was mined for it."""
    held = _in_reserve()
    waiting = Daily.objects.filter(deal=None, day__gte=today(), variant__in=list(held))
    in_lobbies = set(_dealless_races().values_list("variant", flat=True))
    for pk, day, variant in waiting.order_by("day").values_list("pk", "day", "variant"):
        kept_back = 1 if day > today() and variant in in_lobbies else 0
        if held[variant] > kept_back:
            held[variant] -= 1
            with transaction.atomic():
                daily = Daily.objects.select_for_update(no_key=True).get(pk=pk)
                if daily.deal_id is None and take_deal(daily):
                    touch_boards(daily.pk)


def mine() -> bool:
    """Spend one slice on the most urgent want, or on the pools. True if contests may want more."""
    if not settings.MINING or not _at_work.acquire(blocking=False):
        return False
    try:
        if want := min(_wants(), key=_turn, default=None):
            return _mine_for(want)
        grow_pools()
        return False
    finally:
        _at_work.release()


def _mine_for(want: Want) -> bool:
    if not (lease := leases.take("mining", 30)):
        return False
    try:
        seconds = HURRIED if want.urgency <= 2 else THOROUGH
        found = mine_deal(VARIANTS[want.variant], want.use, shorten_seconds=seconds)
        _misses[want.variant] = 0 if found else _misses[want.variant] + 1
        return True
    finally:
        leases.release(lease)


def _wants() -> Iterator[Want]:
    """What is needed, less what the reserve holds."""
    races = _dealless_races().values_list("started", "variant").distinct()
    dailies = Daily.objects.filter(deal=None, day__gte=today()).values_list("day", "variant")
    needs = [Want(0 if started else 2, variant) for started, variant in races]
    for day, variant in dailies:
        ahead = (day - today()).days
        needs.append(Want(2 + ahead if ahead else 1, variant))
    needs += [Want(100 + n, variant) for n in range(RESERVE) for variant in VARIANTS]
    held = _in_reserve()
    for need in sorted(needs):
        held[need.variant] -= 1
        if held[need.variant] < 0:
            yield need
    for unstocked in empty_pools():
        yield Want(2, unstocked.id, Deal.Use.POOL)


def _turn(want: Want) -> tuple[int, int, int, float]:
    """Equally urgent wants take turns, the easy games first. So do started races and today's
    dailies, or races of a rare game could keep the day from opening."""
    survey = winnable_share(want.variant)
    ease = survey.won / survey.deals if survey else 0
    return max(want.urgency, 1), _misses[want.variant], want.urgency, -ease


def _in_reserve() -> Counter[str]:
    reserve = Deal.objects.filter(use=Deal.Use.RESERVE).values_list("variant")
    return Counter(dict(reserve.annotate(deals=Count("*"))))


def _dealless_races() -> QuerySet[Race]:
    return Race.objects.filter(deal=None, finalised_at=None)
