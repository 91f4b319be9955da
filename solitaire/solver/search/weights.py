"""The heuristic's weights: what each flaw of a state counts for, by the kind of game.

The numbers were fitted on random deals. They order a search, and never decide a verdict.
"""

from random import Random
from typing import NamedTuple

from solitaire.engine import Stock, Variant
from solitaire.engine.definition import Clears, Lifts

from .scope import lifts_of


class Weights(NamedTuple):
    card: int = 20  # any card in the tableau
    face_down: int = 25
    loose: int = 30  # a card on one that it does not build on
    off_suit: int = 0  # a card built on another suit
    blocks: int = 20  # a loose card above a lower one
    blocks_built: int = 7  # a built card above a lower one
    blocks_suit: int = 20  # any card above a lower one of its suit
    buries: int = 2  # a loose card, for each card beneath it
    gap: int = 2  # a loose card, for each rank that it is above the lowest beneath it
    pile: int = 20  # a pile that is not empty
    footing: int = 3  # a pile's bottom card, for each rank that it is below the highest
    cell: int = 150  # a card in a cell
    reserve: int = 60  # a card in a reserve
    talon: int = 100  # a card in the stock or the waste
    repeat: int = 15  # each better state with the same outline
    move: int = 0  # each move made so far


def varied(weights: Weights, attempt: int) -> Weights:
    """Another opinion, which is the same for the same attempt.

    Where one beam fails, a wider one with the same score tends to make the same mistake.
    """
    random = Random(attempt)
    changed = Weights(*(round(weight * 2 ** random.uniform(-1, 1)) for weight in weights))
    # Bringing a card into play must stay worth while, or a beam might never do it.
    return changed._replace(
        reserve=weights.reserve,
        talon=weights.talon,
        card=min(changed.card, weights.card),
        move=min(changed.move, weights.talon // 2),
    )


def weights_for(variant: Variant) -> Weights:
    if variant.definition.clears is not Clears.CARD_BY_CARD:
        return Weights(
            card=0,
            face_down=30,
            loose=120,
            off_suit=130,
            blocks=10,
            blocks_built=0,
            blocks_suit=5,
            buries=-1,
            gap=0,
            pile=130,
            repeat=8,
        )
    if variant.stock is Stock.WASTE:
        return Weights(card=48, face_down=32, loose=78, blocks=42, blocks_suit=30, gap=4, repeat=20)
    if variant.stock is Stock.ROW:
        return Weights(card=70, loose=12, blocks_built=3, pile=25, repeat=40)
    if lifts_of(variant) is Lifts.GROUP:
        return Weights(card=12, loose=13, blocks=13, blocks_suit=25, buries=3, reserve=170)
    if variant.definition.cells:
        return Weights(card=15, loose=33, blocks_suit=14, gap=1, footing=6, repeat=25)
    return Weights()


def shortening_weights(variant: Variant) -> Weights:
    """Here the score is nearer to an estimate of the moves that are still needed."""
    if variant.definition.clears is not Clears.CARD_BY_CARD:
        return weights_for(variant)._replace(move=30)
    if variant.stock is Stock.WASTE:
        return Weights(card=110, face_down=60, blocks_suit=45, talon=220, repeat=30, move=65)
    return Weights(card=120, blocks_suit=35, reserve=300, talon=250, repeat=8, move=90)
