"""How far from a win a state looks. The score orders a search and never prunes it."""

from functools import partial
from typing import NamedTuple
from zlib import crc32

from solitaire.engine import Clears, Fills, Lifts, Stock, Variant

from .piles import fillers, takes
from .state import DOWN, HOME, NO_BASE, STOCK, WASTE, Memo, State

# A rating is a score in its high bits and an outline in these low ones, so that a single sum
# over the piles gives both.
OUTLINE_BITS = 40


class Weights(NamedTuple):
    """What each flaw of a state adds to its score."""

    card: int = 20  # any card in the tableau
    face_down: int = 20
    last_face_down: int = 0  # a pile that has any
    loose: int = 30  # a card on one that it does not build on
    off_suit: int = 0  # a card built on another suit
    blocks: int = 20  # a loose card above a lower one
    blocks_built: int = 5  # a built card above a lower one
    blocks_suit: int = 20  # a card above a lower one of its suit
    buries: int = 2  # a loose card, for each card beneath it
    gap: int = 2  # a loose card, for each rank that it is above the lowest beneath it
    pile: int = 20  # a pile that is not empty
    footing: int = 2  # a pile's bottom card, for each rank that it is below the highest
    cell: int = 50
    reserve: int = 60  # a card in a reserve
    talon: int = 40  # a card in the stock or the waste
    repeat: int = 10  # each state with the same outline that the search met before
    stride: int = 4  # not a flaw: how many moves lie between one queue of a search and the next
    horizon: int = 100  # the moves since a deal beyond which all states share a queue


def weights_for(variant: Variant) -> Weights:
    if variant.clears is not Clears.CARD_BY_CARD:
        return Weights(
            card=5,
            loose=50,
            off_suit=25,
            blocks=5,
            blocks_built=0,
            blocks_suit=0,
            gap=0,
            pile=40,
            talon=0,
            stride=1,
            horizon=30,
        )
    return Weights()


class Scorer:
    """Rates states.

    An outline sums up the cards that are still loose or not home. States with the same outline
    differ only by moves that can mostly be taken back, and a search should not dwell on them.
    """

    def __init__(self, variant: Variant) -> None:
        self.weights = weights_for(variant)
        self._variant = variant
        self._width = len(variant.tableau)
        self._cells_from = self._width + len(variant.reserve)
        self._by_base = [Memo(partial(self._rate_pile, base)) for base in range(NO_BASE + 1)]
        self._elsewhere = Memo(self._rate_elsewhere)

    @property
    def entries(self) -> int:
        return (sum(map(len, self._by_base)) + 2 * len(self._elsewhere)) // 4

    def rate(self, state: State) -> int:
        piles = self._by_base[state[HOME][-1]]
        width = self._width
        return sum(map(piles.__getitem__, state[:width])) + self._elsewhere[state[width:]]

    def _rate_elsewhere(self, slots: State) -> int:
        weights = self.weights
        reserve = b"".join(slots[: len(self._variant.reserve)])
        cells = b"".join(slots[len(self._variant.reserve) : STOCK])
        talon = slots[WASTE] + slots[STOCK]
        score = weights.reserve * len(reserve) + weights.cell * len(cells)
        score += weights.talon * len(talon)
        return (score << OUTLINE_BITS) + crc32(reserve + talon + slots[-2] + slots[HOME])

    def _rate_pile(self, base: int, pile: bytes) -> int:
        if not pile:
            return 0
        w, builds = self.weights, takes(self._variant)
        under = pile[0]
        lowest = (under % DOWN - base) % 13
        lowest_of_suit = [13] * 4
        lowest_of_suit[under % DOWN // 13] = lowest
        score = w.pile + w.card * len(pile) + w.footing * (12 - lowest)
        if under >= DOWN:
            score += w.last_face_down
        outline = 0
        for depth, code in enumerate(pile[1:], 1):
            card = code % DOWN
            suit, height = card // 13, (card - base) % 13
            if builds[under] >> card & 1:
                if suit != under // 13:
                    score += w.off_suit
                if height > lowest:
                    score += w.blocks_built
            else:
                outline += _MARKS[card] * _MARKS[under]
                score += w.loose + w.buries * depth
                if under >= DOWN:
                    score += w.face_down
                if height > lowest:
                    score += w.blocks + w.gap * (height - lowest)
            if height > lowest_of_suit[suit]:
                score += w.blocks_suit
            else:
                lowest_of_suit[suit] = height
                if height < lowest:
                    lowest = height
            under = code
        return (score << OUTLINE_BITS) + outline


_MARKS = [crc32(bytes([code])) >> 16 for code in range(2 * DOWN)]
