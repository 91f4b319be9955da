"""Secret deals for contests: mining them into a reserve, and handing them out."""

from collections import Counter
from collections.abc import Iterator
from itertools import cycle

from django.db import transaction

from games.deals import leases
from games.deals.miner import empty_pools, grow_pools, mine_deal
from games.deals.models import Deal
from solitaire.engine import VARIANTS
from solitaire.jobs.backlogs import Backlog
from solitaire.solver.shipped import winnable_share

from .kinds import KINDS, SOON, TODAY, Want, kind_of
from .models import Contest

RESERVE = 2  # deals of each variant that are kept ready for races
HURRIED, THOROUGH = 1.5, 8  # CPU seconds spent on a par, when players wait and when they do not

WHEN_IDLE = 100  # the urgency of filling the reserve


TO_DEAL = Backlog("deal", lambda: Contest.objects.filter(deal=None, finalised_at=None))

_misses: Counter[str] = Counter()  # slices in a row that found nothing
_orders_turn = cycle((True, False))


def take_deal(contest: Contest) -> None:
    """Give the contest a deal from the reserve, if there is one. The caller holds its lock."""
    reserve = Deal.objects.filter(use=Deal.Use.RESERVE, variant=contest.variant).order_by("pk")
    if deal := reserve.select_for_update(skip_locked=True).first():
        deal.use = Deal.Use.CONTEST
        deal.save(update_fields=["use"])
        contest.deal = deal
        contest.save(update_fields=["deal"])
        kind_of(contest).dealt(contest)


def hand_out_deals() -> None:
    """The most urgent wants first. One that names no contest keeps its deal from later ones."""
    for want, is_met in _against_the_reserve(_wants()):
        if is_met and want.contest_id:
            TO_DEAL.each(TO_DEAL.due().filter(pk=want.contest_id), _deal)


@transaction.atomic
def _deal(waiting: Contest) -> None:
    contest = kind_of(waiting).lock(waiting.pk)
    if contest and contest.deal_id is None and not contest.is_final:
        take_deal(contest)


def mine_a_slice() -> bool:
    """Mine for the most urgent want, or for the pools. True if contests may want more."""
    spares = [Want(WHEN_IDLE + n, variant) for n in range(RESERVE) for variant in VARIANTS]
    wants = _against_the_reserve(_wants() + spares)
    unmet = [(want, Deal.Use.RESERVE) for want, is_met in wants if not is_met]
    unmet += [(Want(SOON, variant.id), Deal.Use.POOL) for variant in empty_pools()]
    if not unmet:
        grow_pools()
        return False
    if not (lease := leases.take("mining", 30)):
        return False
    try:
        want, use = min(_this_slices(unmet), key=lambda each: _turn(each[0]))
        seconds = HURRIED if want.urgency <= SOON or want.ordered else THOROUGH
        found = mine_deal(VARIANTS[want.variant], use, shorten_seconds=seconds)
        _misses[want.variant] = 0 if found else _misses[want.variant] + 1
        if (
            found and want.ordered and want.contest_id
        ):  # it was this want's turn, whatever is more urgent
            TO_DEAL.each(TO_DEAL.due().filter(pk=want.contest_id), _deal)
        return True
    finally:
        leases.release(lease)


def _this_slices(unmet: list[tuple[Want, Deal.Use]]) -> list[tuple[Want, Deal.Use]]:
    """Players' orders and the site's own contests have slices in turn, so neither starves."""
    ordered = [each for each in unmet if each[0].ordered]
    own = [each for each in unmet if not each[0].ordered and each[0].urgency < WHEN_IDLE]
    if ordered and own:
        return ordered if next(_orders_turn) else own
    return ordered or unmet


def _wants() -> list[Want]:
    return [want for kind in KINDS.values() for want in kind.wants()]


def _against_the_reserve(wants: list[Want]) -> Iterator[tuple[Want, bool]]:
    """The most urgent first, each with whether the reserve has a deal left for it."""
    held = Counter(Deal.objects.filter(use=Deal.Use.RESERVE).values_list("variant", flat=True))
    for want in sorted(wants, key=lambda want: (want.urgency, want.variant, want.contest_id or 0)):
        held[want.variant] -= 1
        yield want, held[want.variant] >= 0


def _turn(want: Want) -> tuple[int, int, int, float]:
    """Equally urgent wants take turns, the easy games first. Waiting players take turns with
    today's wants too, or races of a rare game could keep the day from opening."""
    survey = winnable_share(want.variant)
    ease = survey.won / survey.deals if survey else 0
    return max(want.urgency, TODAY), _misses[want.variant], want.urgency, -ease
