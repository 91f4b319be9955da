"""Two searches for a win: a beam, which finds most, and depth first, which misses none."""

from itertools import islice
from math import inf

from .budget import Meter
from .scorer import Scorer
from .state import Node, is_won, root
from .tree import Tree

PATIENCE = 6  # moves without progress after which a beam deals, if it can
LAST_PATIENCE = 20  # moves without progress after which a beam that cannot deal gives up


class Beam:
    """Plays many games side by side, and after each move keeps those that look best.

    A deal always makes a game look worse, so games that have dealt wait until the rest have
    stopped making progress, and are then compared with each other.
    """

    def __init__(self, tree: Tree, scorer: Scorer, meter: Meter, width: int) -> None:
        self.tree, self.scorer, self.meter, self.width = tree, scorer, meter, width
        self.left_any_out = False
        self.fewest_moves: dict[bytes, int] = {}  # to each state that was seen

    def run(self, start: Node) -> Node | None:
        dealt = [start]
        while dealt:
            layer, dealt = dealt, []
            best, idle = inf, 0
            while layer and idle < (PATIENCE if dealt else LAST_PATIENCE):
                kept = self._best_of(layer)
                if won := next((node for node in kept if is_won(node[0])), None):
                    return won
                score = self.scorer.score(kept[0][0]) if kept else inf
                best, idle = (score, 0) if score < best else (best, idle + 1)
                layer = []
                for node in self.children(kept):
                    # The last move has no target if it is `deal` or `redeal`.
                    (layer if node[1][-1][1] else dealt).append(node)
            self.left_any_out |= bool(layer)
        return None

    def _best_of(self, layer: list[Node]) -> list[Node]:
        ranked = iter(self.scorer.ranked(layer))
        kept = list(islice((node for node in ranked if not self.tree.is_dead(node[0])), self.width))
        self.left_any_out |= next(ranked, None) is not None
        return kept

    def children(self, nodes: list[Node]) -> list[Node]:
        """The nodes one step on from these, less those that were seen before."""
        steps, key_of, seen = self.tree.steps, self.tree.key, self.fewest_moves
        cached = self.tree.entries + self.scorer.entries
        children: list[Node] = []
        for node in nodes:
            self.meter.spend(len(seen) + cached)
            for state, moves in steps(node[0]):
                if (key := key_of(state)) not in seen:
                    seen[key] = made = node[3] + len(moves)
                    children.append((state, moves, node, made))
        return children


class DepthFirst:
    """Visits every state. Each call of `run` goes on from where the last one stopped."""

    def __init__(self, tree: Tree, meter: Meter) -> None:
        self._tree, self._meter = tree, meter
        self._seen = {tree.key(tree.start)}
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
