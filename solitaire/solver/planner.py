"""A search of the sketch, which learns from each move that fails.

Most moves could be made in any order, and trying every order is what makes a loss slow to prove.
Two things save that. If a failure is not blamed on the seat that the last move took, that move was
harmless, and nothing need be tried in its place. If it is, the move is *held*: it is not tried
again further on until another card wants that seat, which often leaves a deadlock.
"""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from solitaire.engine import Variant

from .budget import Meter
from .deadlocks import deadlock
from .errands import Errands
from .seats import BITS, PACK, above, below, each, rivals
from .sketch import ORDER, Choices, Layout, Sketch
from .state import Node

# An early mistake can take very long to undo, so the search often starts again, with what it has
# learnt and with the moves in another order.
FIRST_PATIENCE, PATIENCE_GROWTH = 150, 1.2
SHUFFLE = 10  # the most that chance adds to a card's depth, by which moves are ordered
_LOW_CARDS_FIRST: dict[int, float] = {BITS[card]: -(card % 13) for card in range(52)}


class _Held(NamedTuple):
    """The moves that are known to lose."""

    unbuilt: int
    unsent: int
    blames: dict[tuple[int, bool], int]

    def adding(self, card: int, to_home: bool, blame: int) -> "_Held":
        unbuilt, unsent, blames = self
        blames = blames | {(card, to_home): blame}
        if to_home:
            return _Held(unbuilt, unsent | card, blames)
        return _Held(unbuilt | card, unsent, blames)

    def without(self, card: int) -> "_Held":
        return _Held(self.unbuilt & ~card, self.unsent, self.blames)

    def freeing(self, cards: int) -> "_Held":
        """Without the moves that need one of these cards' seats."""
        return _Held(self.unbuilt & ~cards, self.unsent & ~above(cards), self.blames)

    def blame(self, unbuilt: int, unsent: int) -> int:
        found = 0
        for (card, to_home), blame in self.blames.items():
            if card & (unsent if to_home else unbuilt):
                found |= blame
        return found


class _Won(Exception):
    def __init__(self, node: Node | None) -> None:
        self.node = node  # if real moves were being made


class _OutOfPatience(Exception):
    pass


class Planner:
    """Tries to prove a loss. Once it has won the sketch, it looks for a win in real moves."""

    def __init__(self, variant: Variant, start: Node, meter: Meter) -> None:
        self._start, self._meter = start, meter
        self._sketch, self._errands = Sketch(variant, start[0]), Errands(variant)
        self.finished = False  # it has nothing left to try
        self.is_hopeful = False  # it has won the sketch, so finishing proves nothing
        # By loose cards and home: the offered cards with which it is lost, and the blame.
        self._lost: dict[int, tuple[int, int]] = {}
        self._patience, self._positions_left = float(FIRST_PATIENCE), 0
        self._urgency = self._depths = _LOW_CARDS_FIRST | self._sketch.depth

    @property
    def proved_lost(self) -> bool:
        return self.finished and not self.is_hopeful

    @property
    def entries(self) -> int:
        return len(self._lost) // 2 + self._sketch.entries

    def run(self, positions: int) -> Node | None:
        """Search on, for about this many positions."""
        stop = self._meter.positions + positions
        while not self.finished and self._meter.positions < stop:
            self._positions_left = int(self._patience)
            node = self._start if self.is_hopeful else None
            try:
                self._search(self._sketch.start, _Held(0, 0, {}), node)
            except _OutOfPatience:
                self._shuffle()
            except _Won as won:
                if self.is_hopeful:
                    return won.node
                self.is_hopeful, self._sketch.lends = True, False
                self._patience = FIRST_PATIENCE
            else:
                self.finished = True
        return None

    def _shuffle(self) -> None:
        self._patience *= PATIENCE_GROWTH
        random = Random(self._meter.positions).random
        self._urgency = {card: depth + SHUFFLE * random() for card, depth in self._depths.items()}

    def _search(self, layout: Layout, held: _Held, node: Node | None) -> int:
        """The blame for losing from here. Raises _Won."""
        loose, _, home, offered = layout
        if home == PACK:
            raise _Won(node)
        key = loose << 52 | home
        tried, known = self._lost.get(key, (0, 0))
        if key in self._lost and not (known & ORDER and offered & ~tried):
            return known
        self._positions_left -= 1
        if self._positions_left < 0:
            raise _OutOfPatience
        self._meter.spend(self.entries)
        blame = known | self._try_moves(layout, held, node, tried)
        self._lost[key] = offered | tried, blame
        return blame

    def _try_moves(self, layout: Layout, held: _Held, node: Node | None, tried: int) -> int:
        sketch, (loose, _, home, _) = self._sketch, layout
        choices = sketch.choices(layout)
        blame, looked = 0, False
        for card, to_home in self._in_order(layout, choices, held, tried):
            wanting = rivals(below(card) if to_home else card)  # the same seats as this move
            child = node and self._errands.child(node, card, to_home)
            if node and not child:
                blame |= wanting
                continue
            still_held = held.without(card) if card & held.unbuilt else held
            if wanting & ~choices.roomy and not (to_home and card & sketch.outside & loose):
                still_held = still_held.freeing(sketch.linked(wanting, home))
            cause = self._search(sketch.after(layout, card, to_home), still_held, child)
            if cause & ORDER and card & sketch.ordered & loose:
                # It may do better after any other card of the stock, so it cannot be held.
                blame |= cause
                if looked:
                    continue
            elif choices.safe or not cause & wanting:
                return cause
            else:
                held = held.adding(card, to_home, cause)
            looked = True
            if (stuck := self._deadlock(layout, held)) is not None:
                return stuck
        if not looked and (stuck := self._deadlock(layout, held)) is not None:
            return stuck
        return blame | sketch.blame(layout, choices) | held.blame(held.unbuilt, held.unsent)

    def _deadlock(self, layout: Layout, held: _Held) -> int | None:
        found = deadlock(self._sketch, layout, held.unbuilt, held.unsent)
        return found and found.blame | held.blame(found.unbuilt, found.unsent)

    def _in_order(
        self, layout: Layout, choices: Choices, held: _Held, tried: int
    ) -> Iterator[tuple[int, bool]]:
        """The moves worth trying: first those that uncover cards, and last those of the stock."""
        if choices.safe:
            yield choices.safe & -choices.safe, True
            return
        sketch, (loose, _, home, _) = self._sketch, layout
        talon, ordered = sketch.talon, sketch.ordered & loose
        builds = choices.builds & ~(held.unbuilt | tried)
        sends = choices.sends & ~(held.unsent | tried)
        # A card could as well be built on its way home, unless a loan needs the seat that it takes.
        if not sketch.loans(home):
            sends &= ~held.unbuilt
        for cards, to_home in (
            (builds & ~talon, False),
            (sends & loose & ~ordered, True),
            (sends & ~loose, True),
            (sends & ordered, True),
            (builds & talon, False),
        ):
            if cards:
                for card in sorted(each(cards), key=self._urgency.__getitem__, reverse=True):
                    yield card, to_home
