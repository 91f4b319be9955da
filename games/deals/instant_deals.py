"""Deals of rare games that are built on the spot, for a player who would otherwise wait."""

import secrets
from random import SystemRandom
from typing import Any

from django.conf import settings

from solitaire.engine import Position, Variant
from solitaire.solver.deals.building import build, is_rare

from .models import Deal


def can_build(variant: Variant) -> bool:
    return bool(settings.MINING) and is_rare(variant)


def build_deal(variant: Variant, use: Deal.Use) -> Deal:
    """With no grade and no shortening, which need the solver. Call it outside any transaction."""
    opening, line, _ = build(variant, SystemRandom())
    moves = " ".join(map(str, line))
    return Deal.objects.create(variant=variant.id, line=moves, use=use, **laid_out(opening))


def laid_out(opening: Position) -> dict[str, Any]:
    """The fields of a deal that has no seed."""
    layout = {"layout": opening.layout(), "redeals_left": opening.redeals_left}
    return {"layout": layout, "salt": secrets.token_hex(16)}
