"""Refinement: the real moves that carry out a move of the abstraction."""

from collections.abc import Iterator
from itertools import chain, pairwise

from solitaire.engine import Variant
from solitaire.solver.search.piles import fillers, settled, takes
from solitaire.solver.search.state import HOME, STOCK, WASTE, Moves, Node, State, Step
from solitaire.solver.search.stock_moves import draws

from .free_parents import BITS

_CODES = {BITS[code]: code for code in range(52)}


class Refinement:
    def __init__(self, variant: Variant) -> None:
        self._variant, self._width = variant, len(variant.tableau_piles)
        self._names = variant.tableau_piles + variant.reserve_piles
        self._takes, self._fillers = takes(variant), fillers(variant)

    def child(self, node: Node, card: int, to_home: bool) -> Node | None:
        """Build this card or send it home, if need be after one shuttle. None if it is stuck."""
        code = _CODES[card]
        for state, first in chain([(node[0], ())], self._shuttles(node[0], code)):
            if step := self._directly(state, _pile_of(state, code), code, to_home):
                moves = first + step[1]
                return step[0], moves, node, node[3] + len(moves)
        return None

    def _directly(self, state: State, source: int, code: int, to_home: bool) -> Step | None:
        new = list(state)
        deals: Moves = ()
        if source < len(self._names):
            name, at = self._names[source], state[source].index(code)
            cards, new[source] = state[source][at:], settled(self._variant, state[source][:at])
        else:
            name, cards = "w", bytes([code])
            offered = draws(self._variant, (state[STOCK], state[WASTE]))
            _, new[STOCK], new[WASTE], deals = next(draw for draw in offered if draw.card == code)
        if to_home:
            if len(cards) > 1:
                return None
            heights = bytearray(state[HOME])
            heights[code // 13] += 1
            new[HOME] = bytes(heights)
            return tuple(new), (*deals, (name, "f", 1))
        target = self._target(state, source, code)
        if target is None:
            return None
        new[target] += cards
        return tuple(new), (*deals, (name, self._names[target], len(cards)))

    def _target(self, state: State, source: int, code: int) -> int | None:
        for at in range(self._width):
            pile = state[at]
            if (self._takes[pile[-1]] if pile else self._fillers) >> code & 1 and at != source:
                return at
        return None

    def _shuttles(self, state: State, code: int) -> Iterator[Step]:
        """The moves of a built card to another parent, out of this card's pile or into it."""
        builds, place = self._takes, _pile_of(state, code)
        if place >= self._width:
            return
        fits_here = builds[state[place][-1]]
        for source, pile in enumerate(state[: self._width]):
            for under, card in pairwise(pile):
                helps = builds[under] >> card & 1 and (source == place or fits_here >> card & 1)
                if helps and (step := self._directly(state, source, card, False)):
                    yield step


def _pile_of(state: State, code: int) -> int:
    return next(at for at, pile in enumerate(state) if code in pile)
