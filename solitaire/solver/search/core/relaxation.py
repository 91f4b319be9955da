"""A quick proof that a position is lost, by playing a relaxation: an easier game.

To win, every *loose* card, one that lies where it was dealt and not on a card that it builds on,
must leave: for home, or for a *parent*, which is a card that it builds on or an empty pile. The
easier game keeps track of loose cards only. Built cards are never in the way, though each uses up
one parent. Whoever wins the real game wins this one with the same moves, so a loss here is a proof.
"""

from solitaire.solver.search.card_sets import ACES, DOWN, KINGS, PACK, SUIT

from .compiling import compiled
from .dealing import deal_left
from .piles import base_of, builds_on, card_at, size, start
from .records import CARD_BY_CARD, GROUP, NO_BASE, ONE_CARD, Node, Tree, has
from .walks import can_walk

FLOOR, NOTHING = 52, 53  # what a card can lie on, beside another


@compiled
def is_dead(tree: Tree, node: Node) -> bool:
    """True only for a position that cannot be won."""
    if tree.runs_short and size(
        node, tree.stock
    ):  # with too few cards to fill the piles for a deal
        return bool(start(node, tree.waste) < tree.width)
    if tree.walks and size(node, tree.home) and not size(node, tree.stock):
        return not can_walk(tree, node)
    if not tree.relaxes or deal_left(tree, node):
        return False
    for base in range(13):
        if base_of(node) in (base, NO_BASE) and _can_free_all(tree, node, base):
            return False
    return True


@compiled
def _count(cards: int) -> int:
    count = 0
    while cards:
        cards &= cards - 1
        count += 1
    return count


@compiled
def _read(tree: Tree, node: Node, base: int) -> tuple[int, int, int, int, int]:
    """Leaves what each loose card lies on in `tree.hand`, and gives the number of free floors.

    Before that come four sets of cards: the loose ones, those with a loose one on them, those
    that cannot move until it leaves, and those outside the tableau, on which nothing can go.
    """
    loose = covered = pinned = outside = 0
    floors = tree.width
    for pile in range(tree.home):
        under = FLOOR if pile < tree.width else NOTHING
        for place in range(start(node, pile), start(node, pile + 1)):
            code = card_at(node, place)
            card = code % DOWN
            if pile >= tree.width:
                outside |= 1 << card
                built = False
            elif tree.lifts == ONE_CARD:
                built = False  # a built card is in the way like any other
            elif under == FLOOR:
                built = has(tree.fillers[base], card)
            else:
                built = builds_on(tree, card, under)
            if code >= DOWN or tree.lifts != GROUP or pile >= tree.width:
                pinned |= 1 << card
            if not built:
                loose |= 1 << card
                tree.hand[card] = under % DOWN
                covered |= (1 << under % DOWN) & PACK
                floors -= under == FLOOR
            under = code if pile < tree.cells else NOTHING  # any card of a stock may come up
    return loose, covered, pinned, outside, floors


@compiled
def _homeward(tree: Tree, home: int, loose: int, covered: int, base: int) -> int:
    """The cards that are home or can go there."""
    if tree.clears != CARD_BY_CARD:  # the suits that could be a run by now
        unready, home = loose & ~KINGS | covered & KINGS, 0
        for ace in range(0, 52, 13):
            if not unready & SUIT << ace:
                home |= SUIT << ace
        return home
    while True:
        more = ~covered & (ACES << base | (home & ~KINGS) << 1 | (home & KINGS) >> 12)
        if more == home:
            return home
        home = more


@compiled
def _can_free_all(tree: Tree, node: Node, base: int) -> bool:
    """Whether every loose card can leave, if those that leave take up no room."""
    loose, covered, pinned, outside, floors = _read(tree, node, base)
    home = 0
    for place in range(start(node, tree.home), tree.pack if tree.clears == CARD_BY_CARD else 0):
        home |= 1 << card_at(node, place)
    built, present = PACK & ~loose & ~home, PACK if tree.takes_back else PACK & ~home
    while loose:
        home = _homeward(tree, home, loose, covered, base)
        leaving, movable = loose & home, loose & ~home & ~(pinned & covered)
        free, waiting = present & ~covered & ~(outside & loose), built & ~home
        for card in range(52):
            if has(movable, card):
                room = _count(free & tree.parents[card]) + floors * has(tree.fillers[base], card)
                if room and room > _count(waiting & tree.twins[card]):
                    leaving |= 1 << card
        if not leaving:
            return False
        loose ^= leaving
        for card in range(52):
            if has(leaving, card):
                covered &= ~(1 << int(tree.hand[card]))
                floors += tree.hand[card] == FLOOR
    return True
