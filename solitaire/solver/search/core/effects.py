"""What happens by itself after a move: runs leave, cards turn up, and spaces are filled."""

from solitaire.solver.search.card_sets import DOWN

from .compiling import compiled
from .piles import card_at, occupied, size, start, take, top, transfer
from .records import RUN_ANYWHERE, RUN_ON_TOP, Node, Tree, has


@compiled
def settle(tree: Tree, node: Node, pile: int) -> None:
    """What follows within one pile."""
    if pile < tree.width and tree.clears in (RUN_ANYWHERE, RUN_ON_TOP):
        while _remove_a_run(tree, node, pile):
            pass
    if pile < tree.cells and size(node, pile) and not tree.covered_by[pile]:
        node.cards[start(node, pile + 1) - 1] %= DOWN


@compiled
def follow_on(tree: Tree, node: Node) -> None:
    """What follows in piles that the move did not touch."""
    if tree.overlaps:
        taken = occupied(tree, node)
        for pile in range(tree.width):
            if has(taken, pile) and top(node, pile) >= DOWN and not tree.covered_by[pile] & taken:
                node.cards[start(node, pile)] -= DOWN
    while True:
        for pile in range(tree.width if tree.refills[0] >= 0 else 0):
            for source in tree.refills:
                if source >= 0 and size(node, source) and not size(node, pile):
                    take(tree, node, source, pile)
                    settle(tree, node, source)
        if not tree.turns_itself or size(node, tree.waste) or not size(node, tree.stock):
            return
        node.starts[tree.stock] += 1


@compiled
def _remove_a_run(tree: Tree, node: Node, pile: int) -> bool:
    end = start(node, pile + 1)
    lowest = start(node, pile) if tree.clears == RUN_ANYWHERE else max(start(node, pile), end - 13)
    for first in range(lowest, end - 12):
        king, length = card_at(node, first), 1
        while king < DOWN and length < 13 and card_at(node, first + length) == king - length:
            length += 1
        if length == 13 and king % 13 == 12:
            for place in range(first, end - 13):
                node.cards[place] = node.cards[place + 13]
            for at in range(13):
                node.cards[end - 13 + at] = king - 12 + at
            home = tree.home
            while size(node, home) or not has(tree.home_suits[home - tree.home], king):
                home += 1
            transfer(tree, node, pile, home, 13)
            return True
    return False
