"""What the board needs of a game in order to read a gesture, show it at once and put it in words.

None of it makes a move legal: the board still picks among the moves that the server lists.
"""

from itertools import islice
from math import ceil
from typing import Any

from solitaire.engine import Position, Variant
from solitaire.engine.cards import ACE, RANKS
from solitaire.engine.rules.dealing import ClosesUp, OneEach, ToTheWaste
from solitaire.engine.rules.foundations import CardByCard
from solitaire.engine.rules.opening import DealsTableau
from solitaire.engine.rules.removal import Neighbours, Outranked, Pairs, Rows
from solitaire.engine.rules.timing import WhenNoMoveIsLeft

_TAPS = {Neighbours: "plays", Pairs: "pairs", Outranked: "removes", Rows: "fills"}


def ways_of(variant: Variant) -> dict[str, Any]:
    """`Ways` in `types.js` explains each field."""
    clearing, dealing, rules = variant.clearing, variant.dealing, variant.rules
    built = clearing.foundations if isinstance(clearing, CardByCard) else {}
    alone = filter(clearing.goes_alone, variant.pack) if isinstance(clearing, Pairs) else ()
    return {
        "tap": _TAPS.get(type(clearing), "holds"),
        "alone": list(alone),
        "orders": {
            name: {
                "suit": each.suit,
                "ranks": "".join(RANKS[rank] for rank in each.ranks(ACE)),
            }
            for name, each in built.items()
        },
        "chosen_base": Position.of(variant, {}).base_rank is None,
        "named": clearing.named,
        "shows_next": len({(each.start, each.step) for each in built.values()}) > 1,
        "deals_to": _deals_to(variant),
        "closes_up": isinstance(dealing, ClosesUp),
        "deals_last": isinstance(variant.timing, WhenNoMoveIsLeft),
        "open_stock": "s" in rules and rules["s"].gives.ever,
        "endless": dealing.redeals is None,
        "covered_by": {name: pile.covered_by for name, pile in rules.items() if pile.covered_by},
        "rows": _rows(variant),
        "to_clear": variant.goal.to_clear(variant),
        "scoring": variant.scoring.name if variant.scoring else None,
    }


def _deals_to(variant: Variant) -> list[str]:
    match variant.dealing:
        case ToTheWaste(draw=draw):
            return ["w"] * draw
        case OneEach(piles=piles):
            return list(piles)
    return []


def _rows(variant: Variant) -> list[list[str]]:
    tableau = next(step for step in variant.opening if isinstance(step, DealsTableau))
    sizes, names = tableau.layers, iter(variant.tableau_piles)
    if tableau.columns:
        sizes = (tableau.columns,) * ceil(len(tableau.sizes) / tableau.columns)
    return [list(islice(names, size)) for size in sizes]
