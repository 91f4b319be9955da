"""Finding new winnable deals, a few seconds at a time, so that urgent needs never wait long."""

import secrets
import time
from typing import Any

from django.conf import settings

from games import child
from solitaire.engine import VARIANTS, Position, Variant, parse_moves, replay
from solitaire.solver.grades import Grade, shipped_grades

from . import leases, pools
from .built import laid_out
from .models import Deal
from .pools import POOL_SIZE

SLICE = 5  # CPU seconds spent looking, before asking again what is needed most
CONTEST_GRADES = [Grade.MEDIUM, Grade.HARD, Grade.EXPERT]


def mine_deal(
    variant: Variant, use: Deal.Use, *, polish_seconds: float, daily: Grade | None = None
) -> Deal | None:
    """Store a fresh secret deal with its winning line and grade, if one slice finds any.

    For a daily it has a seed, and is as near to that grade as the time allowed.
    """
    grades = [daily] if daily else CONTEST_GRADES if use == Deal.Use.RESERVE else list(Grade)
    order: dict[str, Any] = {"variant": variant.id, "grades": grades, "daily": bool(daily)}
    found = child.ask("fresh", SLICE, polish_seconds=polish_seconds, **order)
    if found["line"] is None:
        return None
    seed = found["seed"]
    cards = {"seed": seed} if seed else laid_out(Position.of(variant, found["layout"]))
    fresh = Deal(variant=variant.id, use=use, fair=found.get("fair", False), **cards)
    _accept(fresh, found)
    fresh.save()
    return fresh


def grade_deal(ungraded: Deal) -> None:
    """Give it a grade, and a shorter line if one turns up."""
    opening = child.described(ungraded.opening)
    _accept(ungraded, child.ask("grade", 1, known=ungraded.line.split(), **opening))
    ungraded.save(update_fields=["line", "difficulty"])


def _accept(deal: Deal, found: dict[str, Any]) -> None:
    opening = deal.opening
    if not replay(opening, parse_moves(found["line"])).won:
        raise child.NoAnswer(f"The solver's line does not win its deal of {opening.variant.name}")
    deal.line, deal.difficulty = " ".join(found["line"]), found["grade"] or ""


def empty_pools() -> list[Variant]:
    """Games that were added with no shipped deals. Their players are waiting."""
    stocked = Deal.objects.filter(use=Deal.Use.POOL).values_list("variant", flat=True).distinct()
    unstocked = VARIANTS.keys() - set(stocked)
    return [VARIANTS[id] for id in sorted(unstocked) if not pools.pooled(VARIANTS[id]).exists()]


def grow_pools() -> None:
    """Add a deal to a pool and grade an ungraded one, then rest until the CPU allowance is kept."""
    if settings.POOL_CPU <= 0 or not (lease := leases.take("pools", 600)):
        return
    wanted = [variant for variant in VARIANTS.values() if pools.pooled(variant).count() < POOL_SIZE]
    gradable = [id for id in VARIANTS if shipped_grades(id)]
    ungraded = Deal.objects.filter(use=Deal.Use.POOL, variant__in=gradable, difficulty="").last()
    if wanted or ungraded:
        began = time.monotonic()
        if wanted:  # Any will do. Always taking the smallest would spend it all on the slowest.
            mine_deal(secrets.choice(wanted), Deal.Use.POOL, polish_seconds=3)
        if ungraded:
            grade_deal(ungraded)
        spent = time.monotonic() - began
        leases.release(lease, after=spent / settings.POOL_CPU - spent)
