"""Finding new winnable deals, a few seconds at a time, so that urgent needs never wait long."""

import secrets
import time

from django.conf import settings

from games import child
from solitaire.engine import VARIANTS, Variant, deal, parse_moves, replay

from . import leases, pools
from .models import Deal

SLICE = 5  # CPU seconds spent looking, before asking again what is needed most
POOL_SIZE = 200


def mine_deal(variant: Variant, use: Deal.Use, *, shorten_seconds: float) -> Deal | None:
    """Store a fresh secret seed with its winning line, if one slice finds any."""
    hard = use == Deal.Use.RESERVE
    found = child.ask("mine", SLICE, variant=variant.id, shorten_seconds=shorten_seconds, hard=hard)
    if found["seed"] is None:
        return None
    if not replay(deal(variant, found["seed"]), parse_moves(found["line"])).won:
        raise child.NoAnswer(f"The solver's line does not win its deal of {variant.name}")
    line = " ".join(found["line"])
    return Deal.objects.create(variant=variant.id, seed=found["seed"], line=line, use=use)


def empty_pools() -> list[Variant]:
    """Games that were added with no shipped deals. Their players are waiting."""
    stocked = Deal.objects.filter(use=Deal.Use.POOL).values_list("variant", flat=True).distinct()
    unstocked = VARIANTS.keys() - set(stocked)
    return [VARIANTS[id] for id in sorted(unstocked) if not pools.pooled(VARIANTS[id]).exists()]


def grow_pools() -> None:
    """Spend one slice on a pool that is not full, then rest until the CPU allowance is kept."""
    if settings.POOL_CPU <= 0 or not (lease := leases.take("pools", 600)):
        return
    wanted = [variant for variant in VARIANTS.values() if pools.pooled(variant).count() < POOL_SIZE]
    if wanted:
        began = time.monotonic()
        # Any will do. Always taking the smallest would spend it all on the rarest game.
        mine_deal(secrets.choice(wanted), Deal.Use.POOL, shorten_seconds=3)
        spent = time.monotonic() - began
        leases.release(lease, after=spent / settings.POOL_CPU - spent)
