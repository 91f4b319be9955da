"""Which cards can go home, which of them lose nothing by going, and when a game is won."""

from solitaire.solver.search.card_sets import ACES, PACK

from .compiling import compiled
from .piles import base_of, card_at, size, start, top
from .records import (
    ACES_LEFT,
    CARD_BY_CARD,
    GROUP,
    NEIGHBOURS,
    NO_BASE,
    OUTRANKED,
    ROWS,
    TABLEAU_EMPTY,
    Node,
    Tree,
    has,
)


@compiled
def wanted_by(tree: Tree, node: Node, pile: int) -> int:
    """The cards that a foundation which is built card by card takes next."""
    at, height = pile - tree.home, size(node, pile)
    if height == tree.home_size[at]:
        return 0
    first = base_of(node) if tree.home_start[at] == NO_BASE else tree.home_start[at]
    ranks = PACK if first == NO_BASE else ACES << (first + tree.home_step[at] * height) % 13
    return int(ranks & tree.home_suits[at])


@compiled
def homeward(tree: Tree, node: Node) -> int:
    """The cards that could go home alone, if they were free."""
    cards = tree.lone
    if tree.clears == CARD_BY_CARD:
        for pile in range(tree.home, tree.piles):
            cards |= wanted_by(tree, node, pile)
    elif tree.clears == NEIGHBOURS:
        cards = tree.partners[top(node, tree.home)] if size(node, tree.home) else PACK
    elif tree.clears == OUTRANKED:
        for pile in range(tree.width):
            if size(node, pile):
                cards |= tree.partners[top(node, pile)]
    return int(cards)


@compiled
def foundation_for(tree: Tree, node: Node, card: int) -> int:
    """The first that takes a card which can go home."""
    pile = tree.home
    while tree.clears == CARD_BY_CARD and not has(wanted_by(tree, node, pile), card):
        pile += 1
    return int(pile)


@compiled
def is_safe(tree: Tree, node: Node, card: int) -> bool:
    """Whether a card that can go home will never be needed elsewhere."""
    if tree.clears != CARD_BY_CARD:
        return has(tree.lone, card)
    base = base_of(node)
    if base == NO_BASE:
        return False
    gone = due = 0  # the cards whose every twin is home, and those that could all go next
    lowest_of_all = 13
    for suit in range(4):
        lowest = 13
        for pile in range(tree.home + suit, tree.piles, 4):
            lowest = min(lowest, size(node, pile))
        ranks = ((1 << lowest) - 1) << base
        gone |= ((ranks | ranks >> 13) & (1 << 13) - 1) << 13 * suit
        due |= 1 << 13 * suit + (base + lowest) % 13
        lowest_of_all = min(lowest_of_all, lowest)
    if not has(due, card):
        return False  # its twin may need that foundation more
    if tree.takes_back and lowest_of_all < (card - base) % 13 - 1:
        return False  # a card could come back onto it, to carry a lower one
    children = tree.takes[card] & ~gone
    if children and (tree.lifts == GROUP or children & ~due):
        return False
    # A child that can go home itself needs no place, unless it could carry a child of its own.
    for child in range(52 if children else 0):
        if has(children, child) and (
            tree.takes[child] & ~gone or (tree.takes_back and tree.takes[child])
        ):
            return False
    return True


@compiled
def in_rows(node: Node, row: int) -> int:
    """How many cards of a row run in suit from a 2 at its left end."""
    first = start(node, 13 * row)
    for column in range(12):
        if not size(node, 13 * row + column):
            return column
        card = card_at(node, first + column)
        if card % 13 != column + 1 or card // 13 != card_at(node, first) // 13:
            return column
    return 12


@compiled
def is_won(tree: Tree, node: Node) -> bool:
    if tree.goal == TABLEAU_EMPTY:
        return start(node, tree.width) == 0
    if tree.goal == ACES_LEFT:
        for pile in range(tree.width):
            if size(node, pile) != 1 or top(node, pile) % 13:
                return False
        return size(node, tree.stock) == 0
    if tree.clears == ROWS:
        return in_rows(node, 0) + in_rows(node, 1) + in_rows(node, 2) + in_rows(node, 3) == 48
    return start(node, tree.home) == 0
