"""Finding new winnable deals, a few seconds at a time, so that urgent needs never wait long."""

import secrets
import time
from functools import partial

from django.conf import settings

from games.variants.lookup import has_proven_deals, variant_of
from games.variants.models import is_invented
from solitaire.concurrency.child import call_solver
from solitaire.engine import Move, Position, Variant, parse_moves, replay
from solitaire.jobs import leases
from solitaire.solver.deals.fresh import fresh_deal, polished
from solitaire.solver.deals.grades import Grade, shipped_grades
from solitaire.solver.deals.shipped import proven_games

from . import pools
from .instant_deals import laid_out
from .models import Deal
from .pools import POOL_SIZE

SLICE = 1.5  # CPU seconds spent looking, before asking again what is needed most
POOL_POLISH = 0.75  # CPU seconds spent on a casual deal's grade and par
CONTEST_GRADES = [Grade.MEDIUM, Grade.HARD, Grade.EXPERT]


def mine_deal(
    variant: Variant, use: Deal.Use, *, polish_seconds: float, daily: Grade | None = None
) -> Deal | None:
    """Store a fresh secret deal with its winning line and grade, if one slice finds any.

    For a daily it has a seed, and is as near to that grade as the time allowed.
    """
    grades = [daily] if daily else CONTEST_GRADES if use == Deal.Use.RESERVE else list(Grade)
    search = partial(fresh_deal, variant, SLICE, polish_seconds, grades, daily=bool(daily))
    if (found := call_solver(SLICE + polish_seconds, search)) is None:
        return None
    cards = {"seed": found.seed} if found.seed else laid_out(found.opening)
    deal = Deal(variant=variant.id, use=use, fair=found.fair, difficulty=found.grade or "", **cards)
    deal.line = written_win(deal.opening, found.line)
    deal.save()
    return deal


def written_win(opening: Position, line: list[Move]) -> str:
    """The solver's line as a deal stores it, once the engine has seen it win."""
    if not replay(opening, line).won:
        raise ValueError(f"The solver's line does not win its deal of {opening.variant.name}")
    return " ".join(map(str, line))


def grow_pools() -> None:
    """Add a deal to a pool and grade an ungraded one, then rest until the CPU allowance is kept."""
    if settings.POOL_CPU <= 0 or not (lease := leases.take("pools", 600)):
        return
    sizes = pools.sizes()
    wanted = [id for id in proven_games() if 0 < sizes[id] < POOL_SIZE]
    invented = [id for id, size in sizes.items() if is_invented(id) and size < POOL_SIZE]
    if invented and has_proven_deals(one := secrets.choice(invented)):
        wanted.append(one)  # there may be thousands, so together they count as one game
    ungraded = _ungraded()
    if wanted or ungraded:
        began = time.monotonic()
        if wanted:  # Any will do. Always taking the smallest would spend it all on the slowest.
            mine_deal(variant_of(secrets.choice(wanted)), Deal.Use.POOL, polish_seconds=POOL_POLISH)
        if ungraded:
            _grade(ungraded)
        spent = time.monotonic() - began
        leases.release(lease, after=spent / settings.POOL_CPU - spent)


def _ungraded() -> Deal | None:
    deals = Deal.objects.filter(use=Deal.Use.POOL, difficulty="")
    gradable = [
        id for id in deals.values_list("variant", flat=True).distinct() if shipped_grades(id)
    ]
    return deals.filter(variant__in=gradable).last()


def _grade(deal: Deal) -> None:
    found = call_solver(1, partial(polished, deal.opening, parse_moves(deal.line.split()), 1))
    deal.line, deal.difficulty = written_win(deal.opening, found.line), found.grade or ""
    deal.save(update_fields=["line", "difficulty"])
