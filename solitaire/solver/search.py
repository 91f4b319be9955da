"""Cyclic best-first search for any win.

Plain best-first search digs deep into one line and never returns to its first mistake. Here
states wait in many queues, by how many deals and moves led to them, and the queues are served in
turn. Each round is one more greedy game, which starts wherever the earlier ones left most hope.
"""

from collections import defaultdict
from heapq import heappop, heappush

from .budget import Meter
from .scoring import OUTLINE_BITS, Scorer
from .state import Node, State, is_won
from .tree import Tree

_OUTLINE = (1 << OUTLINE_BITS) - 1


class OutOfBudget(Exception):
    """The search stopped before it had seen every state."""


def find_win(tree: Tree, scorer: Scorer, start: State, meter: Meter) -> Node | None:
    """A won node, or None when the tree holds none. Raises OutOfBudget."""
    root: Node = (start, (), None)
    if is_won(start):
        return root
    steps, key_of, rate = tree.steps, tree.key, scorer.rate
    repeat, stride, horizon = scorer.weights.repeat, scorer.weights.stride, scorer.weights.horizon
    seen = {key_of(start)}
    met: defaultdict[int, int] = defaultdict(int)
    # An entry is a score, a tie-break for the newest, the moves since the last deal, and a node.
    queues: defaultdict[tuple[int, int], list[tuple[int, int, int, Node]]] = defaultdict(list)
    queues[0, 0].append((0, 0, 0, root))
    while queues:
        cached = tree.entries + scorer.entries
        for stage in sorted(queues):
            if not meter.allows(len(seen) + cached):
                raise OutOfBudget
            _, _, depth, node = heappop(queues[stage])
            if not queues[stage]:
                del queues[stage]
            deals = stage[0]
            next_stage = deals, min(depth, horizon) // stride + 1
            for state, moves in steps(node[0]):
                if (key := key_of(state)) in seen:
                    continue
                seen.add(key)
                child = (state, moves, node)
                if is_won(state):
                    return child
                rating = rate(state)
                met[rating & _OUTLINE] = times = met[rating & _OUTLINE] + 1
                score = (rating >> OUTLINE_BITS) + repeat * times
                if moves[-1][1]:
                    heappush(queues[next_stage], (score, -len(seen), depth + 1, child))
                else:
                    heappush(queues[deals + 1, 0], (score, -len(seen), 0, child))
    return None
