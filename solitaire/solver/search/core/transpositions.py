"""A position's key, and the table of the positions that a search has met.

A key is two hashes. One chooses the slot, and the other, of 63 bits, is compared in full with the
few entries there. So a search that looks up a billion positions takes one for another with a chance
of less than one in a hundred million.
"""

import numpy as np

from solitaire.solver.search.card_sets import DOWN

from .compiling import compiled, entry_point
from .dealing import deal_left
from .piles import base_of, builds_on, card_at, size, start, top
from .records import CARD_BY_CARD, MOST_CARDS, NEIGHBOURS, Node, Table, Tree

ABSENT = 1 << 30
_MARKS = np.random.default_rng(0).integers(-(2**63), 2**63, (MOST_CARDS + 1, 2 * DOWN))
_CHECK_MIX, _SLOT_MIX = np.uint64(0xFF51AFD7ED558CCD), np.uint64(0xC4CEB9FE1A85EC53)
_HALF = np.uint64(32)
_PLACE = MOST_CARDS  # the row of marks for where a pile lies


@compiled
def key_of(tree: Tree, node: Node) -> tuple[int, int]:
    """The same for positions whose differences cannot matter. Piles are summed, in any order."""
    stage, check, slot = deal_left(tree, node), np.uint64(0), np.uint64(0)
    for pile in range(tree.piles):
        if size(node, pile) or pile == tree.stock:
            mixed = _mix(np.uint64(np.int64(_mark(tree, node, pile, stage))), _CHECK_MIX)
            check += _mix(mixed, _CHECK_MIX)
            slot += _mix(mixed, _SLOT_MIX)
    return int(np.int64(check)) | 1, int(np.int64(slot >> _HALF)) >> 1


@compiled
def _mix(value: np.uint64, by: np.uint64) -> np.uint64:
    value *= by
    return value ^ value >> _HALF


@compiled
def _mark(tree: Tree, node: Node, pile: int, stage: int) -> int:
    bottom, end, place = start(node, pile), start(node, pile + 1), pile
    if pile >= tree.home:
        mark = _MARKS[_PLACE, tree.home + tree.home_kind[pile - tree.home]]
        if tree.clears == NEIGHBOURS:
            return int(mark ^ _MARKS[0, top(node, pile) % 13])
        if tree.clears != CARD_BY_CARD:
            return 0  # the cards that are left say all
        if not tree.takes_back or tree.is_usual:
            return int(mark ^ _MARKS[end - bottom, base_of(node)])
    elif pile == tree.stock:
        return _talon_mark(tree, node)
    elif pile == tree.waste:
        return 0
    elif pile >= tree.cells:
        place = tree.cells
    elif pile < tree.width and tree.any_order[stage]:
        place = 0
        while tree.twin_parents[stage] and end - 1 > bottom:
            if not builds_on(tree, card_at(node, end - 1), card_at(node, end - 2)):
                break
            end -= 1
    return int(_MARKS[_PLACE, place] ^ _cards_mark(tree, node, bottom, end))


@compiled
def _cards_mark(tree: Tree, node: Node, bottom: int, end: int) -> int:
    mark = 0
    for place in range(bottom, end):
        mark ^= _MARKS[place - bottom, tree.likeness[card_at(node, place)]]
    return mark


@compiled
def _talon_mark(tree: Tree, node: Node) -> int:
    """Of the waste, the stock and the redeals that are left."""
    left = size(node, tree.stock)
    last = tree.stock if tree.one_pass else tree.home  # with one pass, its size tells its cards
    # If going round the stock comes back to this waste, how far it is turned does not matter.
    if tree.any_turn and not (left and size(node, tree.waste) % tree.draw):
        left = 0
    mark = _MARKS[left, DOWN - 1 - int(node.redeals)]  # no card has such a code
    return int(mark ^ _cards_mark(tree, node, start(node, tree.waste), start(node, last)))


@compiled
def _find(table: Table, check: int, slot: int) -> int:
    at = slot & len(table) - 1
    while table[at].check != check and table[at].check:
        at = at + 1 & len(table) - 1
    return at


@compiled
def recall(table: Table, key: tuple[int, int]) -> int:
    """The moves that were noted for a key, or ABSENT."""
    entry = table[_find(table, key[0], key[1])]
    return int(entry.moves) if entry.check else ABSENT


@compiled
def note(table: Table, key: tuple[int, int], moves: int) -> int:
    """Keep the fewer of these moves and those noted before. Gives those, or ABSENT."""
    entry = table[_find(table, key[0], key[1])]
    before = int(entry.moves) if entry.check else ABSENT
    entry.check, entry.slot, entry.moves = key[0], key[1], min(moves, before)
    return before


@entry_point
def copy_entries(old: Table, new: Table) -> None:
    for at in range(len(old)):
        if old[at].check:
            new[_find(new, old[at].check, int(old[at].slot))] = old[at]
