"""Depth-first search, which misses no win and so can prove a loss."""

from .budget import Meter
from .state import Node, is_won, root
from .tree import Tree


class DepthFirst:
    """Visits every state. Each call of `run` goes on from where the last one stopped."""

    def __init__(self, tree: Tree, meter: Meter) -> None:
        self._tree, self._meter = tree, meter
        self._seen = {tree.key(tree.start)}  # the transposition table
        self._pending = [root(tree.start)]

    @property
    def finished(self) -> bool:
        return not self._pending

    @property
    def entries(self) -> int:
        return len(self._seen) + self._tree.entries

    def run(self, positions: int) -> Node | None:
        tree, seen, pending = self._tree, self._seen, self._pending
        while pending and positions > 0:
            node = pending.pop()
            if is_won(node[0]):
                return node
            if tree.is_dead(node[0]):
                continue
            positions -= 1
            self._meter.spend(self.entries)
            for state, moves in reversed(tree.steps(node[0])):
                if (key := tree.key(state)) not in seen:
                    seen.add(key)
                    pending.append((state, moves, node, node[3] + len(moves)))
        return None
