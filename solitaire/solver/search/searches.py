"""The compiled searches, each with its arrays. They run in slices, and stay within their memory."""

from typing import Any

import numpy as np

from .budget import Meter
from .conversion import Tree, weighing
from .core import beam, best_first, lines
from .core.records import ENTRY, LINK, MOST_STEPS, NODE
from .core.transpositions import ABSENT, copy_entries
from .weights import Weights

SMALLEST_TABLE = 1 << 15
EMPTY_TABLE = np.zeros(1, ENTRY)


def with_room(table: Any, entries: int) -> Any:
    """This table or a larger one, at most half full after one more position's children."""
    if 2 * (entries + MOST_STEPS) <= len(table):
        return table
    larger = np.zeros(max(SMALLEST_TABLE, 2 << (entries + MOST_STEPS).bit_length()), ENTRY)
    copy_entries(table, larger)
    return larger


def steps_to(nodes: Any, index: int) -> list[int]:
    """The steps from the first of these nodes to another, by each one's `parent`."""
    parents, taken, steps = nodes["parent"], nodes["step"], []
    while index:
        steps.append(int(taken[index]))
        index = int(parents[index])
    return steps[::-1]


def _can_grow(table: Any, entries: int, memory: float) -> bool:
    """While it grows, the old table and the new are both held."""
    return 2 * (entries + MOST_STEPS) <= len(table) or 3 * table.nbytes <= memory


class Beam:
    def __init__(
        self, tree: Tree, weights: Weights, start: Any, width: int, memory: int, bound: int = 0
    ) -> None:
        """With a `bound`, it looks for ever shorter wins than that, and not only for a first."""
        self._tree, self._weights, self._memory = tree, weighing(weights), memory
        self._state = np.zeros(1, beam.BEAM)[0]
        self._state.width, self._state.open, self._state.bound = width, 1, bound
        self._state.best, self._state.last_link = ABSENT, -1
        pool = beam.POOL * width + MOST_STEPS + 1
        # Memory is only taken as these are written.
        self._pools = [np.empty(size, NODE) for size in (width, pool, pool)]
        self._pools[1][:1] = start
        self._pools[1]["score"][0] = ABSENT  # so that the first move is progress
        self._links = np.empty(min(memory // 8 // LINK.itemsize, 4096 * width), LINK)
        self._seen = EMPTY_TABLE

    @staticmethod
    def widest(memory: int) -> int:
        """The width at which its nodes could take a quarter of this memory."""
        return max(1, memory // 4 // ((2 * beam.POOL + 1) * NODE.itemsize))

    @property
    def left_any_out(self) -> bool:
        return bool(self._state.left_any_out or not self._state.over)

    def run(self, meter: Meter, known: Any = EMPTY_TABLE, *, whole: bool = False) -> None:
        """To its end or to that of its memory. If it is only of use `whole`, until it is not."""
        state = self._state
        while not (state.over or (whole and state.left_any_out)):
            if state.links + state.width > len(self._links):
                return
            if not _can_grow(self._seen, state.entries, self._memory * 5 / 8):
                return
            self._seen = with_room(self._seen, int(state.entries))
            layer, children, dealt = self._pools
            arrays = layer, children, dealt, self._links, self._seen, known
            meter.positions += beam.advance(
                self._tree.record, self._weights, state, *arrays, meter.allow()
            )

    def steps(self) -> list[int] | None:
        """The best way that it has found to a win, or to a position of the known one."""
        if self._state.last_link < 0:
            return None
        steps = np.empty(self._state.links, np.int32)
        count = lines.trace_back(self._links, int(self._state.last_link), steps)
        return [*steps[:count][::-1].tolist(), int(self._state.last_step)]


class BestFirst:
    def __init__(self, tree: Tree, weights: Weights, start: Any, memory: int) -> None:
        self._tree, self._weights, self._memory = tree, weighing(weights), memory
        self._state = np.zeros(1, best_first.SEARCH)[0]
        self._nodes = np.empty(memory * 6 // 10 // NODE.itemsize, NODE)
        self._heap = np.empty(memory // 10 // LINK.itemsize + 2 * MOST_STEPS, LINK)
        self._nodes[:1], self._heap[0], self._state.waiting = start, (0, 0, best_first.START), 1
        self._seen = EMPTY_TABLE
        self.is_full = False

    @property
    def proved_lost(self) -> bool:
        return not (self._state.waiting or self._state.won)

    def run(self, meter: Meter, positions: int) -> list[int] | None:
        """Search on for so many positions. Gives the steps of a win, if it finds one."""
        state, stop = self._state, meter.positions + positions
        while state.waiting and meter.positions < stop and not (state.won or self.is_full):
            if _can_grow(self._seen, state.entries, self._memory * 3 / 10):
                self._seen = with_room(self._seen, int(state.entries))
            arrays, quota = (
                (self._nodes, self._heap, self._seen),
                meter.allow(stop - meter.positions),
            )
            looked = best_first.advance(self._tree.record, self._weights, state, *arrays, quota)
            meter.positions += looked
            self.is_full = not looked
        return steps_to(self._nodes, int(state.nodes)) if state.won else None
