"""A variant, as far as the board's scripts know it."""

from typing import Any

from solitaire.engine import Deals, Variant
from solitaire.engine.cards import SUITS


def shape_of(variant: Variant) -> dict[str, Any]:
    """What the board needs in order to draw a variant. It is given no rules."""
    order = "tswcrf"
    piles = {*variant.piles, *("s" if variant.redeals else "")}
    reserves = zip(variant.reserve_piles, variant.reserve, strict=True)
    suited = () if variant.any_foundation else variant.foundation_piles
    return {
        "name": variant.name,
        "piles": sorted(piles, key=lambda pile: (order.index(pile[0]), int(pile[1:] or 0))),
        "fanned": [pile for pile, size in reserves if size > 1],
        "suits": {pile: SUITS[place % 4] for place, pile in enumerate(suited)},
        "draw": variant.draw,
        "deals_last": variant.deals is Deals.WHEN_NO_MOVE_IS_LEFT,
        "pack": len(variant.pack),
    }
