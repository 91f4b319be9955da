"""The compiled search with no pruning, or with some, for holding one to the other."""

from solitaire.solver.search.budget import Budget, Meter
from solitaire.solver.search.conversion import Tree
from solitaire.solver.search.searches import BestFirst
from solitaire.solver.search.weights import weights_for


def searched(position, pruning, limit):
    """True if won, False if lost, and None if the tree is too large to tell."""
    if position.won:
        return True
    tree = Tree(position.variant, pruning)
    search = BestFirst(tree, weights_for(position.variant), tree.node(position), 1 << 27)
    return True if search.run(Meter(Budget()), limit) else False if search.proved_lost else None
