"""Best-first search for any win."""

from collections import defaultdict
from heapq import heappop, heappush

from .budget import Meter
from .scoring import OUTLINE_BITS, Scorer
from .state import HOME, REDEALS, STOCK, Node, State, is_won
from .tree import Tree

import os

MODE = os.environ.get("MODE", "stage")


class OutOfBudget(Exception):
    """The search stopped before it had seen every state."""


def find_win(tree: Tree, scorer: Scorer, start: State, meter: Meter) -> Node | None:
    """A won node, or None when the tree holds none. Raises OutOfBudget."""
    steps, key_of, rate = tree.steps, tree.key, scorer.rate
    repeat = scorer.weights.repeat
    rows = tree._deals_rows
    seen = {key_of(start)}
    met: defaultdict[int, int] = defaultdict(int)
    queues = defaultdict(list)
    queues[(0, 0, 0)].append((0, 0, 0, (start, (), None)))
    mode = MODE
    div = int(mode[5:] or 1) if mode.startswith("depth") else 1
    if is_won(start):
        return (start, (), None)
    while queues:
        entries = tree.entries + scorer.entries
        for stage in sorted(queues):
            if not meter.allows(len(seen) + entries):
                raise OutOfBudget
            queue = queues[stage]
            _, _, depth, node = heappop(queue)
            if not queue:
                del queues[stage]
            for state, moves in steps(node[0]):
                key = key_of(state)
                if key in seen:
                    continue
                seen.add(key)
                child = (state, moves, node)
                if is_won(state):
                    return child
                rating = rate(state)
                met[rating & MASK] = times = met[rating & MASK] + 1
                score = (rating >> OUTLINE_BITS) + repeat * times
                turned = not moves[-1][1]
                d = 0 if turned else depth + 1
                t = stage[0] + turned
                if mode == "stage":
                    s = (t, 0)
                elif mode == "home":
                    s = (t, sum(state[HOME]))
                elif mode == "log":
                    s = (t, d.bit_length())
                elif mode == "sqrt":
                    s = (t, int(d**0.5))
                else:
                    s = (t, d // div)
                heappush(queues[s], (score, -len(seen), d, child))
    return None


MASK = (1 << OUTLINE_BITS) - 1
