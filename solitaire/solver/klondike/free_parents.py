"""Counting the free parents of all cards at once, in a one-deck game in alternate colours.

*Twins* have the same rank and colour. Each card that is free to be built on is a *parent* for
either of the two twins below it. Sets of cards are bit masks, in an order that puts twins 26
bits apart.
"""

from collections.abc import Iterator
from functools import lru_cache

from solitaire.solver.search.card_sets import ACES, DOWN, KINGS, SUIT

# The mask of each card of a state, face up or down. Hearts and spades change places.
BITS = [1 << (0, 13, 39, 26)[code % DOWN // 13 % 4] + code % DOWN % 13 for code in range(2 * DOWN)]

_HALF = (1 << 26) - 1
_TWINS = 1 | 1 << 26
_BLACK, _RED = SUIT * _TWINS, SUIT * _TWINS << 13
_BLACK_PARENTS, _RED_PARENTS = _BLACK & ~ACES, _RED & ~ACES
# A ladder is the twins of each rank that can be in one run. There is one for each colour of Ace.
_RUNGS = [[_TWINS << rank + (rank + red) % 2 * 13 for rank in range(13)] for red in (0, 1)]
LADDERS = [sum(rungs) for rungs in _RUNGS]


def each(cards: int) -> Iterator[int]:
    while cards:
        yield (card := cards & -cards)
        cards ^= card


def either(cards: int) -> int:
    """These cards and their twins."""
    return ((cards | cards >> 26) & _HALF) * _TWINS


def both(cards: int) -> int:
    """Those of these cards whose twins are among them."""
    return (cards & cards >> 26) * _TWINS


def rivals(cards: int) -> int:
    """These cards, and all that want the same parents. Every King wants an empty pile."""
    return either(cards) | KINGS if cards & KINGS else either(cards)


def below(cards: int) -> int:
    """For each card, one of the twins that can go on it."""
    return (cards & _BLACK_PARENTS) << 12 | (cards & _RED_PARENTS) >> 14


def above(cards: int) -> int:
    """For each card, one of the twins that it can go on."""
    return cards >> 12 & _BLACK_PARENTS | cards << 14 & _RED_PARENTS


def room(parents: int, built: int) -> tuple[int, int]:
    """The cards with a parent to spare, and those with two. `parents` comes from `below`."""
    one, two = (parents | parents >> 26) & _HALF, parents & parents >> 26
    empty = ~(built | built >> 26)
    return (one & empty | two & ~(built & built >> 26)) * _TWINS, (two & empty) * _TWINS


def room_with_loans(parents: int, built: int, loans: int) -> tuple[int, int]:
    """The same, if any of `loans` may come back from home as a parent, and so need one itself."""
    first, second = LADDERS
    one, two = _climb(0, parents & first, built & first, loans & first)
    other_one, other_two = _climb(1, parents & second, built & second, loans & second)
    return one | other_one, two | other_two


@lru_cache(maxsize=1 << 12)
def _climb(ladder: int, parents: int, built: int, loans: int) -> tuple[int, int]:
    rungs, borrowed = [], 0
    for twins in _RUNGS[ladder][:-1]:
        spare = (parents & twins).bit_count() - (built & twins).bit_count()
        rungs.append((twins, spare, borrowed))
        borrowed = max(0, borrowed - spare)
    one = two = 0
    lent = (loans & KINGS).bit_count()  # a King that comes back is assumed to find a pile
    for twins, spare, borrowed in reversed(rungs):
        if spare + lent > borrowed:
            one |= twins
            if spare + lent > borrowed + 1:
                two |= twins
        lent = min(spare + lent, (loans & twins).bit_count())
    return one, two


def homeward(free: int) -> int:
    """Those of these cards that have every lower card of their suit among them."""
    low = free & ~KINGS
    low &= ~(low + ACES)  # the carry runs up each suit as far as its first gap
    return low | low << 1 & free & KINGS
