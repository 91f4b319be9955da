"""A quick proof that a game of neighbours is lost, from how many cards of each rank are left.

The rest of such a game is a walk round the thirteen ranks, which must stop at each once for each of
its cards. Given where it ends, those counts settle how often it passes between any two ranks.
"""

from solitaire.solver.search.card_sets import DOWN

from .compiling import compiled
from .piles import card_at, start, top
from .records import Node, Tree, has


@compiled
def can_walk(tree: Tree, node: Node) -> bool:
    """Whether any walk would do, if every card were free."""
    ends = tree.wanted  # for each rank, how often the walk arrives there or leaves
    for rank in range(13):
        ends[rank] = 0
    for place in range(start(node, tree.home)):
        ends[card_at(node, place) % DOWN % 13] += 2
    ends[top(node, tree.home) % 13] += 1
    twice = 0  # the passes between King and Ace
    for rank in range(13):
        twice += -ends[rank] if rank % 2 else ends[rank]
    for last in range(13):
        passes = (twice + (1 if last % 2 else -1)) // 2
        if ends[last] > 1 and passes >= 0 and (not passes or has(tree.partners[0], 12)):
            ends[last] -= 1
            if _is_one_walk(tree, passes):
                return True
            ends[last] += 1
    return False


@compiled
def _is_one_walk(tree: Tree, passes: int) -> bool:
    stretches = 0
    for rank in range(13):
        passes = tree.wanted[rank] - passes
        if passes < 0:
            return False
        stretches += tree.wanted[rank] > 0 and passes == 0
    return stretches <= 1
