"""The heuristic's weights: what each flaw of a state counts for, by the kind of game.

The numbers were fitted on random deals. They order a search, and never decide a verdict.
"""

from random import Random
from typing import NamedTuple

from solitaire.engine import Stock, Variant
from solitaire.engine.definition import UNLIMITED, Builds, Clears, Fills, Lifts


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
    wasted: int = 0  # a card in the waste, for each rank that it is below the highest
    uneven: int = 0  # an eighth of each foundation's height, squared
    repeats: int = 15  # each better position with the same outline
    move: int = 0  # each move made so far


_NONE = Weights(*[0] * len(Weights._fields))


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


SUITS_IN_RUNS = _NONE._replace(
    face_down=30,
    loose=120,
    off_suit=130,
    blocks=10,
    blocks_suit=5,
    buries=-1,
    pile=130,
    footing=3,
    reserve=60,
    talon=100,
    repeats=8,
)
ROWS = _NONE._replace(card=30, loose=10, blocks=40, gap=3, repeats=3)
REMOVAL = _NONE._replace(card=100, buries=6, reserve=60, talon=40)
PUT_BY = _NONE._replace(card=18, blocks_built=89, pile=10, talon=67, repeats=9)
FEW_PASSES = Weights(
    card=29,
    loose=26,
    off_suit=10,
    blocks=29,
    blocks_built=10,
    blocks_suit=27,
    buries=3,
    gap=3,
    pile=46,
    talon=95,
    wasted=6,
    repeats=50,
)
ENDLESS_PASSES = Weights(
    card=28,
    face_down=60,
    loose=150,
    blocks=15,
    blocks_built=2,
    blocks_suit=5,
    buries=1,
    gap=3,
    pile=0,
    footing=0,
    reserve=150,
    repeats=60,
)
DEALT_ROWS = Weights(card=70, loose=12, blocks_built=3, pile=25, repeats=40)
GROUPS = Weights(
    card=35,
    face_down=120,
    loose=36,
    blocks=25,
    blocks_built=2,
    blocks_suit=6,
    buries=1,
    gap=1,
    pile=40,
    footing=5,
    reserve=190,
)
GROUPS_AND_RESERVE = Weights(card=12, loose=13, blocks=13, blocks_suit=25, buries=3, reserve=170)
CELLS = Weights(
    card=22,
    loose=70,
    blocks=8,
    blocks_built=14,
    blocks_suit=14,
    buries=1,
    gap=3,
    pile=38,
    footing=7,
    cell=220,
    repeats=120,
)
CASTLES = Weights(
    card=45,
    loose=62,
    blocks_built=14,
    blocks_suit=16,
    buries=0,
    pile=140,
    footing=8,
    cell=240,
    uneven=-3,
    repeats=200,
)
SINGLE_CARDS = Weights(
    card=37,
    loose=59,
    blocks=4,
    blocks_built=10,
    blocks_suit=38,
    buries=0,
    gap=1,
    pile=100,
    footing=1,
    reserve=0,
    repeats=40,
)
NO_SPACES = Weights(
    card=59,
    loose=28,
    blocks=0,
    blocks_built=40,
    blocks_suit=28,
    buries=0,
    pile=-20,
    uneven=2,
    repeats=70,
)


def weights_for(variant: Variant) -> Weights:
    game = variant.definition
    kinds = (
        (game.clears in (Clears.RUN_ANYWHERE, Clears.RUN_ON_TOP), SUITS_IN_RUNS),
        (game.clears is Clears.ROWS, ROWS),
        (game.clears is not Clears.CARD_BY_CARD, REMOVAL),
        (game.builds is Builds.ANY_CARD, PUT_BY),
        (game.passes == UNLIMITED, ENDLESS_PASSES),
        (game.stock is Stock.WASTE, FEW_PASSES),
        (game.stock is Stock.ROW, DEALT_ROWS),
        (game.lifts is Lifts.GROUP, GROUPS_AND_RESERVE if game.reserve else GROUPS),
        (game.cells > 1, CELLS),
        (game.lifts is not Lifts.ONE_CARD, Weights()),
        (game.fills is not Fills.ANYTHING, NO_SPACES),
        (game.builds is Builds.ANY_SUIT and not game.reserve, CASTLES),
    )
    return next((weights for is_of_kind, weights in kinds if is_of_kind), SINGLE_CARDS)


def shortening_weights(variant: Variant) -> Weights:
    """Here the score is nearer to an estimate of the moves that are still needed."""
    game = variant.definition
    if game.clears is not Clears.CARD_BY_CARD or game.builds is Builds.ANY_CARD:
        return weights_for(variant)._replace(move=30)
    if game.stock is Stock.WASTE:
        return Weights(
            card=110, face_down=60, blocks_suit=45, reserve=220, talon=220, repeats=30, move=65
        )
    return Weights(card=120, blocks_suit=35, reserve=300, talon=250, repeats=8, move=90)
