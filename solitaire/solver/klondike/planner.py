"""A search of the abstraction, which learns from each move that fails.

Most moves could be made in any order, and trying every order is what makes a loss slow to prove.
Two things save that. If a failure is not blamed on the parent that the last move took, that move
was harmless, and the search *backjumps* over it. If it is, the move is *held*: it is not tried
again further on until another card wants that parent, which often leaves a deadlock.
"""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from solitaire.engine import Position
from solitaire.solver.search.budget import Meter
from solitaire.solver.search.card_sets import PACK

from .abstraction import ORDER, Abstraction, Choices, Layout
from .deadlocks import deadlock
from .free_parents import BITS, above, below, each, rivals

# An early mistake can take very long to undo, so the search often starts again, with what it has
# learnt and with the moves in another order.
FIRST_CUTOFF, CUTOFF_GROWTH = 150, 1.2
BYTES_A_POSITION = 600  # that is remembered as lost, with its share of the caches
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
        """Without the moves that need one of these cards' parents."""
        return _Held(self.unbuilt & ~cards, self.unsent & ~above(cards), self.blames)

    def blame(self, unbuilt: int, unsent: int) -> int:
        found = 0
        for (card, to_home), blame in self.blames.items():
            if card & (unsent if to_home else unbuilt):
                found |= blame
        return found


class _Won(Exception):
    pass


class _Restart(Exception):
    pass


class Planner:
    """Tries to prove a loss. It gives up if it wins the abstraction, which proves nothing."""

    def __init__(self, position: Position, meter: Meter) -> None:
        self._meter, self._abstraction = meter, Abstraction(position)
        self.gave_up = False
        # By loose cards and home: the offered cards with which it is lost, and the blame.
        self._lost: dict[int, tuple[int, int]] = {}
        self._cutoff, self._positions_left, self._credit = float(FIRST_CUTOFF), 0, 0
        self._urgency = self._depths = _LOW_CARDS_FIRST | self._abstraction.depth

    def run(self, positions: int) -> bool:
        """Search on, for about this many positions. True if the game is lost."""
        self._credit += positions
        while self._credit > 0 and not self.gave_up:
            self._positions_left = int(self._cutoff)
            self._credit -= self._positions_left
            try:
                self._search(self._abstraction.start, _Held(0, 0, {}))
            except _Restart:
                self._shuffle()
                self.gave_up = len(self._lost) * BYTES_A_POSITION > self._meter.memory / 8
            except _Won:
                self.gave_up = True
            else:
                return True
        return False

    def _shuffle(self) -> None:
        self._cutoff *= CUTOFF_GROWTH
        random = Random(self._meter.positions).random
        self._urgency = {card: depth + SHUFFLE * random() for card, depth in self._depths.items()}

    def _search(self, layout: Layout, held: _Held) -> int:
        """The blame for losing from here. Raises _Won."""
        loose, _, home, offered = layout
        if home == PACK:
            raise _Won
        key = loose << 52 | home
        tried, known = self._lost.get(key, (0, 0))
        if key in self._lost and not (known & ORDER and offered & ~tried):
            return known
        self._positions_left -= 1
        if self._positions_left < 0:
            raise _Restart
        self._meter.positions += self._meter.allow(1)
        blame = known | self._try_moves(layout, held, tried)
        self._lost[key] = offered | tried, blame
        return blame

    def _try_moves(self, layout: Layout, held: _Held, tried: int) -> int:
        abstraction, (loose, _, home, _) = self._abstraction, layout
        choices = abstraction.choices(layout)
        blame, looked = 0, False
        for card, to_home in self._in_order(layout, choices, held, tried):
            wanting = rivals(below(card) if to_home else card)  # the same parents as this move
            still_held = held.without(card) if card & held.unbuilt else held
            if wanting & ~choices.roomy and not (to_home and card & abstraction.outside & loose):
                still_held = still_held.freeing(abstraction.linked(wanting, home))
            cause = self._search(abstraction.after(layout, card, to_home), still_held)
            if cause & ORDER and card & abstraction.ordered & loose:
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
        return blame | abstraction.blame(layout, choices) | held.blame(held.unbuilt, held.unsent)

    def _deadlock(self, layout: Layout, held: _Held) -> int | None:
        found = deadlock(self._abstraction, layout, held.unbuilt, held.unsent)
        return found and found.blame | held.blame(found.unbuilt, found.unsent)

    def _in_order(
        self, layout: Layout, choices: Choices, held: _Held, tried: int
    ) -> Iterator[tuple[int, bool]]:
        """The moves worth trying: first those that uncover cards, and last those of the stock."""
        if choices.safe:
            yield choices.safe & -choices.safe, True
            return
        abstraction, (loose, _, home, _) = self._abstraction, layout
        talon, ordered = abstraction.talon, abstraction.ordered & loose
        builds = choices.builds & ~(held.unbuilt | tried)
        sends = choices.sends & ~(held.unsent | tried)
        # A card could as well be built on its way home, unless a loan needs that parent.
        if not abstraction.loans(home):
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
