"""Reading a position's piles, and moving cards between them."""

from solitaire.solver.search.card_sets import DOWN

from .compiling import compiled
from .records import NO_BASE, RUN_IN_SUIT, Node, Tree, has


@compiled
def start(node: Node, pile: int) -> int:
    return int(node.starts[pile]) + 0  # the sum widens it, or small numbers would overflow


@compiled
def size(node: Node, pile: int) -> int:
    return start(node, pile + 1) - start(node, pile)


@compiled
def card_at(node: Node, place: int) -> int:
    return int(node.cards[place]) + 0


@compiled
def top(node: Node, pile: int) -> int:
    return card_at(node, start(node, pile + 1) - 1)


@compiled
def base_of(node: Node) -> int:
    return int(node.base_rank) + 0


@compiled
def builds_on(tree: Tree, card: int, under: int) -> bool:
    return under < DOWN and has(tree.takes[under], card)


@compiled
def run_length(tree: Tree, node: Node, pile: int, lifts: int) -> int:
    """How many cards on top of a pile are each built on the next."""
    bottom, place = start(node, pile), start(node, pile + 1) - 1
    while place > bottom:
        card, under = card_at(node, place), card_at(node, place - 1)
        if not builds_on(tree, card, under) or (lifts == RUN_IN_SUIT and card // 13 != under // 13):
            break
        place -= 1
    return start(node, pile + 1) - place


@compiled
def occupied(tree: Tree, node: Node) -> int:
    """The tableau piles that have a card."""
    found = 0
    for pile in range(tree.width):
        if size(node, pile):
            found |= 1 << pile
    return found


@compiled
def transfer(tree: Tree, node: Node, source: int, target: int, count: int) -> None:
    """Put the top cards of one pile on another. The cards between the two slide along."""
    lifted, landing = start(node, source + 1) - count, start(node, target + 1)
    for at in range(count):
        tree.hand[at] = node.cards[lifted + at]
    if source < target:
        landing -= count
        for place in range(lifted, landing):
            node.cards[place] = node.cards[place + count]
        for pile in range(source + 1, target + 1):
            node.starts[pile] -= count
    else:
        for place in range(lifted - 1, landing - 1, -1):
            node.cards[place + count] = node.cards[place]
        for pile in range(target + 1, source + 1):
            node.starts[pile] += count
    for at in range(count):
        node.cards[landing + at] = tree.hand[at]
    if target >= tree.home and base_of(node) == NO_BASE:
        node.base_rank = tree.hand[0] % 13


@compiled
def take(tree: Tree, node: Node, source: int, target: int) -> None:
    """Move one card, face up, even from the stock."""
    if source == tree.stock:
        node.starts[source] += 1
        source = tree.waste
    node.cards[start(node, source + 1) - 1] %= DOWN
    if source != target:
        transfer(tree, node, source, target, 1)


@compiled
def face_down_cards(tree: Tree, node: Node) -> int:
    """In the tableau and the reserve. The stock's cards are not marked."""
    count = 0
    for place in range(start(node, tree.cells)):
        count += card_at(node, place) >= DOWN
    return count
