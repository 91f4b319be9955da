"""Secret deals for contests: mining them into a reserve, and handing them out."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import cycle

from django.db import transaction

from games.deals import reserve
from games.deals.instant_deals import build_deal, can_build
from games.deals.miner import grow_pools, mine_deal
from games.deals.models import Deal
from solitaire.engine import VARIANTS
from solitaire.jobs.backlogs import Backlog
from solitaire.solver.deals.shipped import proven_games, winnable_share

from .kinds import KINDS, PLAYERS_WAITING, SOON, TODAY, Want, kind_of
from .models import Contest

RESERVE = 2  # deals of each variant that are kept ready for races
# CPU seconds spent on a grade and a par: when players wait, when they do not, and for a daily.
HURRIED, THOROUGH, PICKY = 1.4, 8, 12
MOST_MISFITS = 12  # deals of the wrong grade that are mined for a daily

WHEN_IDLE = 100  # the urgency of filling the reserve


TO_DEAL = Backlog("deal", lambda: Contest.objects.filter(deal=None, finalised_at=None))

_misses: Counter[str] = Counter()  # slices in a row that found nothing
_misfits: Counter[str] = Counter()  # deals in a row that did not fit their daily
_orders_turn = cycle((True, False))


def build_if_lacking(variant_id: str) -> None:
    """So that a rare game's players need not wait for the miner. Call it outside a transaction."""
    variant = VARIANTS[variant_id]
    if can_build(variant) and not reserve.suitable(_held(variant_id), None, settle=False):
        build_deal(variant, Deal.Use.RESERVE)


def take_deal(contest: Contest, choices: list[Deal] | None = None) -> None:
    """Give the contest a deal from the reserve, if there is one. The caller holds its lock."""
    if choices is None:
        choices = reserve.suitable(_held(contest.variant), None, settle=True)
    if deal := reserve.take(choices):
        contest.deal = deal
        contest.save(update_fields=["deal"])
        kind_of(contest).dealt(contest)


def hand_out_deals() -> None:
    """The most urgent wants first. One that names no contest keeps its deal from later ones."""
    wants = _wants()
    for variant in {want.variant for want in wants if want.urgency == PLAYERS_WAITING}:
        build_if_lacking(variant)
    for want, deal in _against_the_reserve(wants):
        if deal:
            _meet(want, [deal])


def _meet(want: Want, choices: list[Deal]) -> None:
    if want.contest_id:
        TO_DEAL.each(TO_DEAL.due().filter(pk=want.contest_id), partial(_deal, choices=choices))


@transaction.atomic
def _deal(waiting: Contest, choices: list[Deal] | None = None) -> None:
    contest = kind_of(waiting).lock(waiting.pk)
    if contest and contest.deal_id is None and not contest.is_final:
        take_deal(contest, choices)


def mine_a_slice() -> bool:
    """Mine for the most urgent want, or for the pools. True if contests may want more."""
    spares = [Want(WHEN_IDLE + n, variant) for n in range(RESERVE) for variant in proven_games()]
    wants = _against_the_reserve(_wants() + spares)
    unmet = [want for want, deal in wants if deal is None]
    if not unmet:
        grow_pools()
        return False
    want = min(_this_slices(unmet), key=_turn)
    hurried = want.urgency <= SOON or want.ordered
    seconds = HURRIED if hurried else PICKY if want.daily else THOROUGH
    found = mine_deal(
        VARIANTS[want.variant], Deal.Use.RESERVE, polish_seconds=seconds, daily=want.daily
    )
    _misses[want.variant] = 0 if found else _misses[want.variant] + 1
    if found and want.ordered:  # it was this want's turn, whatever is more urgent
        _meet(want, [found])
    if found and want.daily:
        _after_mining_for_a_daily(want)
    return True


def _after_mining_for_a_daily(want: Want) -> None:
    """A deal that does not fit is kept for another day. After too many, the nearest will do."""
    held = _held(want.variant)
    fits = reserve.suitable(held, want.daily, settle=False)
    _misfits[want.variant] = 0 if fits else _misfits[want.variant] + 1
    if _misfits[want.variant] >= MOST_MISFITS:
        del _misfits[want.variant]
        _meet(want, reserve.suitable(held, want.daily, settle=True))
    reserve.trim(want.variant)


def _this_slices(unmet: list[Want]) -> list[Want]:
    """Players' orders and the site's own contests have slices in turn, so neither starves."""
    ordered = [each for each in unmet if each.ordered]
    own = [each for each in unmet if not each.ordered and each.urgency < WHEN_IDLE]
    if ordered and own:
        return ordered if next(_orders_turn) else own
    return ordered or unmet


def _wants() -> list[Want]:
    return [want for kind in KINDS.values() for want in kind.wants()]


def _held(variant_id: str) -> list[Deal]:
    return list(reserve.reserved().filter(variant=variant_id))


def _against_the_reserve(wants: list[Want]) -> Iterator[tuple[Want, Deal | None]]:
    """The most urgent first, each with the deal that the reserve has left for it, if any."""
    held = defaultdict(list)
    for deal in reserve.reserved():
        held[deal.variant].append(deal)
    for want in sorted(wants, key=lambda want: (want.urgency, want.variant, want.contest_id or 0)):
        choices = reserve.suitable(held[want.variant], want.daily, settle=want.urgency <= TODAY)
        if choices:
            held[want.variant].remove(choices[0])
        yield want, choices[0] if choices else None


def _turn(want: Want) -> tuple[int, int, int, float]:
    """Equally urgent wants take turns, the easy games first. Waiting players take turns with
    today's wants too, or races of a rare game could keep the day from opening."""
    survey = winnable_share(want.variant)
    ease = survey.won / survey.deals if survey else 0
    return max(want.urgency, TODAY), _misses[want.variant], want.urgency, -ease
