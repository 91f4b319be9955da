"""`deal` and `redeal`."""

from solitaire.solver.search.card_sets import DOWN

from .compiling import compiled
from .effects import settle
from .piles import card_at, occupied, size, start, take
from .records import (
    CLOSES_UP,
    NEVER,
    NO_STOCK,
    TO_FOUNDATION,
    TO_RESERVE,
    TO_TABLEAU,
    TO_WASTE,
    Node,
    Tree,
)


@compiled
def has_a_deal(tree: Tree, node: Node) -> bool:
    """Whether a deal or a redeal is left, even if it is not allowed just now."""
    in_stock, again = size(node, tree.stock) > 0, tree.endless > 0 or node.redeals > 0
    if tree.deals == NEVER:
        return False
    if tree.deals_to == CLOSES_UP:
        taken = occupied(tree, node)
        return taken & (taken + 1) != 0 or (in_stock and start(node, tree.width) < tree.width)
    if tree.deals_to == TO_WASTE:
        return in_stock or (again and size(node, tree.waste) > 0)
    return in_stock or again


@compiled
def deal_left(tree: Tree, node: Node) -> int:
    """1 while a deal is left that puts cards on the tableau, so that each pile's place matters."""
    return int(tree.deals_to in (NO_STOCK, TO_TABLEAU, CLOSES_UP) and has_a_deal(tree, node))


@compiled
def turn(tree: Tree, node: Node) -> None:
    """Deal onto the waste, or turn the waste over."""
    in_stock = size(node, tree.stock)
    if in_stock:
        node.starts[tree.stock] += min(tree.draw, in_stock)
    else:
        node.starts[tree.stock] = node.starts[tree.waste]
        node.redeals = max(node.redeals - 1, 0)


@compiled
def deal(tree: Tree, node: Node) -> None:
    first, last = 0, tree.width
    if tree.deals_to == TO_WASTE:
        turn(tree, node)
        return
    if tree.deals_to == NO_STOCK:
        _gather(tree, node)
        return
    if tree.deals_to == TO_RESERVE:
        first, last = tree.width, tree.cells
    elif tree.deals_to == TO_FOUNDATION:
        first, last = tree.home, tree.home + 1
    elif tree.deals_to == CLOSES_UP:
        first = start(node, tree.width)
        for pile in range(tree.width):
            node.starts[pile] = min(pile, first)
    for pile in range(first, min(last, first + size(node, tree.stock))):
        take(tree, node, tree.stock, pile)
        settle(tree, node, pile)


@compiled
def _gather(tree: Tree, node: Node) -> None:
    count = left = start(node, tree.width)
    for pile in range(tree.width):
        bottom, end = start(node, pile), start(node, pile + 1)
        for place in range(bottom, end):
            tree.hand[place] = (
                card_at(node, place if tree.by_rows else bottom + end - 1 - place) % DOWN
            )
    sizes = tree.wanted
    for pile in range(tree.width):
        sizes[pile] = 0 if tree.by_rows else min(tree.sizes[pile], left)
        left -= sizes[pile]
    for row in range(count):
        for pile in range(tree.width if left else 0):
            if left and row < tree.sizes[pile]:
                sizes[pile] += 1
                left -= 1
    for pile in range(tree.width):
        node.starts[pile + 1] = start(node, pile) + sizes[pile]
    if tree.by_rows:
        _lay_rows(tree, node, count)
    else:
        for pile in range(tree.width):
            bottom, end = start(node, pile), start(node, pile + 1)
            for place in range(bottom, end):
                node.cards[place] = tree.hand[bottom + end - 1 - place]
    node.redeals = max(node.redeals - 1, 0)
    for pile in range(tree.width):
        settle(tree, node, pile)


@compiled
def _lay_rows(tree: Tree, node: Node, count: int) -> None:
    dealt = row = 0
    while dealt < count:
        for pile in range(tree.width):
            if row < size(node, pile):
                node.cards[start(node, pile) + row] = tree.hand[dealt] + DOWN * (
                    row < tree.hidden[pile]
                )
                dealt += 1
        row += 1
