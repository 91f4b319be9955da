"""Beam search, which finds most wins quickly."""

from itertools import islice
from math import inf

from .budget import Meter
from .heuristic import Heuristic
from .state import Node, is_won
from .tree import Tree

IDLE_MOVES_TO_DEAL = 6  # moves without progress after which a beam deals, if it can
IDLE_MOVES_TO_GIVE_UP = 20  # the same, after which a beam that cannot deal gives up


class Beam:
    """Plays many games side by side, and after each move keeps those that look best.

    A deal always makes a game look worse, so games that have dealt wait until the rest have
    stopped making progress, and are then compared with each other.
    """

    def __init__(self, tree: Tree, heuristic: Heuristic, meter: Meter, width: int) -> None:
        self.tree, self.heuristic, self.meter, self.width = tree, heuristic, meter, width
        self.left_any_out = False
        self.fewest_moves: dict[bytes, int] = {}  # the transposition table: moves to each state

    def run(self, start: Node) -> Node | None:
        dealt = [start]
        while dealt:
            layer, dealt = dealt, []
            best, idle = inf, 0
            while layer and idle < (IDLE_MOVES_TO_DEAL if dealt else IDLE_MOVES_TO_GIVE_UP):
                kept = self._best_of(layer)
                if won := next((node for node in kept if is_won(node[0])), None):
                    return won
                score = self.heuristic.score(kept[0][0]) if kept else inf
                best, idle = (score, 0) if score < best else (best, idle + 1)
                layer = []
                for node in self.children(kept):
                    # The last move has no target if it is `deal` or `redeal`.
                    (layer if node[1][-1][1] else dealt).append(node)
            self.left_any_out |= bool(layer)
        return None

    def _best_of(self, layer: list[Node]) -> list[Node]:
        ranked = iter(self.heuristic.ranked(layer))
        kept = list(islice((node for node in ranked if not self.tree.is_dead(node[0])), self.width))
        self.left_any_out |= next(ranked, None) is not None
        return kept

    def children(self, nodes: list[Node]) -> list[Node]:
        """The nodes one step on from these, less those that were seen before."""
        steps, key_of, seen = self.tree.steps, self.tree.key, self.fewest_moves
        cached = self.tree.entries + self.heuristic.entries
        children: list[Node] = []
        for node in nodes:
            self.meter.spend(len(seen) + cached)
            for state, moves in steps(node[0]):
                if (key := key_of(state)) not in seen:
                    seen[key] = made = node[3] + len(moves)
                    children.append((state, moves, node, made))
        return children
