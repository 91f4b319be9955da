"""The heuristic: a score for how far from a win a state looks.

Beside its score a state has an *outline*, a checksum of its loose cards and of what is home.
States with the same outline differ only by moves that can mostly be taken back, so repeats are
ranked lower, to keep a beam varied. A card is *loose* if it does not build on the one beneath.
"""

from functools import partial
from operator import itemgetter
from zlib import crc32

from solitaire.engine import Variant

from .piles import takes
from .state import DOWN, HOME, NO_BASE, REDEALS, STOCK, WASTE, Memo, Node, State
from .weights import Weights, weights_for

# A rating has the score in its high bits and the outline in these low ones, so that a single sum
# over the piles gives both.
_OUTLINE_BITS = 40
_OUTLINE = (1 << _OUTLINE_BITS) - 1
_MARKS = [crc32(bytes([code])) >> 16 for code in range(2 * DOWN)]


class Heuristic:
    def __init__(self, variant: Variant, weights: Weights | None = None) -> None:
        self._variant, self._weights = variant, weights or weights_for(variant)
        self._width = len(variant.tableau_piles)
        self._piles_by_base = [Memo(partial(self._rate_pile, base)) for base in range(NO_BASE + 1)]
        self._elsewhere = Memo(self._rate_elsewhere)

    @property
    def entries(self) -> int:
        """How much it remembers, in the units of a memory budget."""
        return sum(map(len, self._piles_by_base)) // 2 + len(self._elsewhere)

    def score(self, state: State) -> int:
        """Lower is better."""
        return self._rate(state) >> _OUTLINE_BITS

    def ranked(self, nodes: list[Node]) -> list[Node]:
        """Best first, with each repeat of an outline marked down."""
        repeat, move = self._weights.repeat, self._weights.move << _OUTLINE_BITS
        rated = [(self._rate(node[0]) + move * node[3], node) for node in nodes]
        met: dict[int, int] = {}
        scored = []
        for rating, node in sorted(rated, key=itemgetter(0)):
            met[rating & _OUTLINE] = times = met.get(rating & _OUTLINE, 0) + 1
            scored.append(((rating >> _OUTLINE_BITS) + repeat * times, node))
        return [node for _, node in sorted(scored, key=itemgetter(0))]

    def _rate(self, state: State) -> int:
        piles, width = self._piles_by_base[state[HOME][-1]], self._width
        return sum(map(piles.__getitem__, state[:width])) + self._elsewhere[state[width:]]

    def _rate_elsewhere(self, slots: State) -> int:
        weights, reserves = self._weights, len(self._variant.definition.reserve)
        reserve, cells = b"".join(slots[:reserves]), b"".join(slots[reserves:STOCK])
        talon = slots[WASTE] + slots[STOCK]
        score = weights.reserve * len(reserve) + weights.cell * len(cells)
        score += weights.talon * len(talon)
        return (score << _OUTLINE_BITS) + crc32(reserve + talon + slots[REDEALS] + slots[HOME])

    def _rate_pile(self, base: int, pile: bytes) -> int:
        if not pile:
            return 0
        w, builds = self._weights, takes(self._variant)
        under = pile[0]
        lowest = (under % DOWN - base) % 13
        lowest_of_suit = [13] * 4
        lowest_of_suit[under % DOWN // 13] = lowest
        score = w.pile + w.card * len(pile) + w.footing * (12 - lowest)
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
        return (score << _OUTLINE_BITS) + outline
