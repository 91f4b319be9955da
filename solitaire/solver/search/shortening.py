"""Shortening a winning line, with beams that set out from points along it."""

from contextlib import suppress
from itertools import count

import numpy as np

from solitaire.engine import Move, Position

from .budget import Meter, OutOfBudget
from .conversion import Tree
from .core import lines
from .core.records import ENTRY
from .dominance import Pruning
from .searches import Beam
from .weights import Weights, shortening_weights, varied

STARTS = (0, 0.15, 0.35, 0.6)  # how far along the line the beams of one width set out
FIRST_WIDTH = 8
PROOF_WIDTH = 5  # times the beams' width: the search for a shortest line gives up beyond this


def cut_short(position: Position, line: list[Move], meter: Meter) -> tuple[list[Move], bool]:
    """The shortest win that can be made of this one in time, and whether none is shorter."""
    win, variant, shortest = _KnownWin(position, line, meter), position.variant, False
    hasty, whole = Tree(variant, Pruning.HASTY), Tree(variant, Pruning.KEEPS_SHORTEST)
    # A known position must be met just as it is, or more moves might be left than it seems.
    for name in ("twin_parents", "any_turn"):
        hasty.record[name] = whole.record[name]
    weights, attempts, widest = shortening_weights(variant), count(), Beam.widest(meter.memory)
    with suppress(OutOfBudget):
        for doublings in count():
            width = min(FIRST_WIDTH << doublings, widest)
            win.try_beam(hasty, weights, 0, width)
            for share in STARTS:
                win.try_beam(hasty, varied(weights, next(attempts)), share, width)
            shortest = win.try_beam(whole, weights, 0, min(PROOF_WIDTH * width, widest), whole=True)
            if shortest or (meter.is_endless and width == widest):
                break
    return whole.line(position, win.moves)[0], shortest


class _KnownWin:
    def __init__(self, position: Position, line: list[Move], meter: Meter) -> None:
        self._tree, self._meter = Tree(position.variant, Pruning.NONE), meter
        self._start = self._tree.node(position)
        self._know(self._tree.codes(position, line))
        self._join([])  # which drops any part that goes in a circle

    def try_beam(
        self, tree: Tree, weights: Weights, share: float, width: int, *, whole: bool = False
    ) -> bool:
        """Take any shortcut that a beam finds. True if it left nothing out."""
        first, start = self.moves[: int(share * len(self.moves))], self._start.copy()
        tree.spelt_out(start, first)
        beam = Beam(tree, weights, start, width, self._meter.memory, bound=len(self.moves))
        try:
            beam.run(self._meter, self._left, whole=whole)
        finally:
            if steps := beam.steps():
                self._join(first + tree.spelt_out(start, steps))
        return not beam.left_any_out

    def _know(self, moves: list[int]) -> None:
        self.moves, self._left = moves, np.zeros(4 << len(moves).bit_length(), ENTRY)
        taken = np.array(moves, np.int32)
        lines.note_win(self._tree.record, self._start.copy()[0], taken, self._left)

    def _join(self, first: list[int]) -> None:
        nodes, rest = self._start.repeat(2), np.empty(len(self.moves) + 1, np.int32)
        self._tree.spelt_out(nodes, first)
        left = lines.follow_win(self._tree.record, nodes, self._left, rest)
        if 0 <= left < len(self.moves) - len(first):
            self._know(first + rest[:left].tolist())
