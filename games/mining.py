"""Finding new winnable deals, a few seconds at a time, so that urgent needs never wait long."""

import secrets
import time

from django.conf import settings

from solitaire.engine import VARIANTS, Variant, deal, parse_moves, replay

from . import child, leases, pool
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


def grow_pools() -> None:
    """Spend one slice on a pool that is not full, then rest until the CPU allowance is kept."""
    if settings.POOL_CPU <= 0 or not leases.take("pools", 600):
        return
    sizes = {variant: pool.pooled(variant).count() for variant in VARIANTS.values()}
    wanted = [variant for variant, size in sizes.items() if size < POOL_SIZE]
    if not wanted:
        return
    # An empty pool has players waiting. Otherwise any will do: a rare game must starve none.
    empty = [variant for variant in wanted if not sizes[variant]]
    began = time.monotonic()
    mine_deal(secrets.choice(empty or wanted), Deal.Use.POOL, shorten_seconds=3)
    spent = time.monotonic() - began
    leases.hold("pools", 0 if empty else spent / settings.POOL_CPU - spent)
