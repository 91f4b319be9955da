"""Secret deals for contests: mining them into a reserve, and handing them out."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from django.db import transaction
from django.utils import timezone

from games.deals import reserve
from games.deals.instant_deals import build_deal, can_build
from games.deals.miner import grow_pools, mine_deal
from games.deals.models import Deal
from games.variants.lookup import variant_of
from games.variants.models import is_invented
from leaderboard.iterables import grouped
from solitaire.jobs.backlogs import Backlog
from solitaire.solver.deals.shipped import proven_games

from .kinds import KINDS, PLAYERS_WAITING, SOON, TODAY, WHEN_IDLE, Want, kind_of
from .mining_order import INVENTED, Turns
from .models import Contest

RESERVE = 2  # deals that are kept ready, of each game that the site plays
# CPU seconds spent on a grade and a par: when players wait, when they do not, and for a daily.
HURRIED, THOROUGH, PICKY = 0.35, 2, 3
MOST_MISFITS = 12  # deals of the wrong grade that are mined for a daily

TO_DEAL = Backlog("deal", lambda: Contest.objects.filter(deal=None, finalised_at=None))

_turns = Turns()
_misfits: Counter[str] = Counter()  # deals in a row that did not fit their daily


def build_if_lacking(variant_id: str) -> None:
    """So that a rare game's players need not wait for the miner. Call it outside a transaction."""
    variant = variant_of(variant_id)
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
    if not (wants := _wants()):
        return
    for variant in {want.variant for want in wants if want.urgency == PLAYERS_WAITING}:
        build_if_lacking(variant)
    waiting = []
    for want, deal in _against_the_reserve(wants):
        if deal:
            _meet(want, [deal])
        elif want.contest_id and want.urgency <= TODAY:
            waiting.append(want.contest_id)
    _note_waiting(waiting)


def _note_waiting(contest_ids: list[int]) -> None:
    unnoted = Contest.objects.filter(pk__in=contest_ids, waiting_since=None)
    for pk in unnoted.values_list("pk", flat=True):  # singly, so as to hold one lock at a time
        unnoted.filter(pk=pk).update(waiting_since=timezone.now())


def _meet(want: Want, choices: list[Deal]) -> None:
    if want.contest_id:
        TO_DEAL.each(TO_DEAL.due().filter(pk=want.contest_id), partial(_deal, choices=choices))


@transaction.atomic
def _deal(waiting: Contest, choices: list[Deal] | None = None) -> None:
    contest = kind_of(waiting).lock(waiting.pk)
    if contest and contest.deal_id is None and not contest.is_final:
        take_deal(contest, choices)


def mine_a_slice() -> bool:
    """Mine for the want whose turn it is, or for the pools. True if contests may want more."""
    if not (want := _turns.take(_unmet())):
        grow_pools()
        return False
    hurried = want.urgency <= SOON or want.ordered_by
    seconds = HURRIED if hurried else PICKY if want.daily else THOROUGH
    found = mine_deal(
        variant_of(want.variant), Deal.Use.RESERVE, polish_seconds=seconds, daily=want.daily
    )
    if found:
        _turns.found(want)
        if want.ordered_by:  # it was this want's turn, whatever is more urgent
            _meet(want, [found])
        if want.daily:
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


def _unmet() -> list[Want]:
    """What contests want, and what the reserve lacks of the games that the site plays."""
    spares = [Want(WHEN_IDLE + n, variant) for n in range(RESERVE) for variant in proven_games()]
    unmet = [want for want, deal in _against_the_reserve(_wants() + spares) if deal is None]
    played = reserve.played_here({want.variant for want in unmet})
    return [want for want in unmet if want.urgency < WHEN_IDLE or want.variant in played]


def _wants() -> list[Want]:
    return [_as_ordered(want) for kind in KINDS.values() for want in kind.wants()]


def _as_ordered(want: Want) -> Want:
    """Players can invent any number of games, so all their contests together have one turn."""
    if is_invented(want.variant) and not want.daily:
        return want._replace(ordered_by=(INVENTED, *want.ordered_by))
    return want


def _held(variant_id: str) -> list[Deal]:
    return list(reserve.reserved().filter(variant=variant_id))


def _against_the_reserve(wants: list[Want]) -> Iterator[tuple[Want, Deal | None]]:
    """The most urgent first, each with the deal that the reserve has left for it, if any."""
    reserved = reserve.reserved().filter(variant__in={want.variant for want in wants})
    held = grouped((deal.variant, deal) for deal in reserved)
    for want in sorted(wants, key=lambda want: (want.urgency, want.variant, want.contest_id or 0)):
        choices = reserve.suitable(held[want.variant], want.daily, settle=want.urgency <= TODAY)
        if choices:
            held[want.variant].remove(choices[0])
        yield want, choices[0] if choices else None
