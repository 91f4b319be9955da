"""Throwing out hopeless deals of a tight game without a search, or even a deal.

Where single cards build down in suit and nothing else takes a card, a card has two ways out:
onto the next card of its suit, or home. Pretend that a card stays free once it is uncovered,
whatever lands on it. If even then no base rank frees every card, the deal is lost.
"""

from collections.abc import Callable
from hashlib import sha256

from solitaire.engine import Builds, Clears, Fills, Lifts, Stock, Variant

# A set of cards is a mask with a bit for each card of the pack, in the pack's order.
_ALL = (1 << 52) - 1
_ACES = sum(1 << ace for ace in range(0, 52, 13))
_KINGS = _ACES << 12
_NOT_KINGS = _ALL - _KINGS


def sieve_for(variant: Variant) -> Callable[[str], bool]:
    """A test of seeds that is true only for deals that cannot be won."""
    return _Sieve(variant).is_hopeless if _is_tight(variant) else lambda seed: False


def _is_tight(variant: Variant) -> bool:
    rules = (variant.builds, variant.lifts, variant.fills, variant.clears, variant.stock)
    extras = variant.wraps, variant.builds_up_too, variant.takes_back, variant.microsoft_deals
    return (
        rules == (Builds.IN_SUIT, Lifts.ONE_CARD, Fills.NOTHING, Clears.CARD_BY_CARD, Stock.NONE)
        and variant.decks == 1
        and not any((*extras, variant.reserve, variant.cells, variant.redeals))
    )


class _Sieve:
    def __init__(self, variant: Variant) -> None:
        self._bases = range(13 if variant.chosen_base else 1)
        self._endings = [f":{card}".encode() for card in range(52)]
        self._cards = [1 << card for card in range(52)]
        # For each card in the order of dealing, the turn of the one that it is dealt on.
        self._beneath: list[int] = []
        tops = [52] * len(variant.tableau)
        for row in range(max(variant.tableau)):
            for pile, size in enumerate(variant.tableau):
                if row < size:
                    self._beneath.append(tops[pile])
                    tops[pile] = len(self._beneath) - 1
        self._tops = tops

    def is_hopeless(self, seed: str) -> bool:
        start = seed.encode()
        digests = [sha256(start + ending).digest() for ending in self._endings]
        dealt = [self._cards[card] for card in sorted(range(52), key=digests.__getitem__)]
        dealt.append(0)
        beneath = dict(zip(dealt, map(dealt.__getitem__, self._beneath), strict=False))
        free, gone = _dig(beneath, sum(map(dealt.__getitem__, self._tops)), 0, 0)
        for base in self._bases:
            first = _ACES << base
            if free & first and _dig(beneath, free, gone, first)[1] == _ALL:
                return False
        return True


def _dig(beneath: dict[int, int], free: int, gone: int, first: int) -> tuple[int, int]:
    """The cards that come free and those that leave, when foundations start with `first`."""
    home = 0
    while True:
        homeward = free & (first | (home & _NOT_KINGS) << 1 | (home & _KINGS) >> 12)
        leaving = (homeward | (free & free >> 1 & _NOT_KINGS)) & ~gone
        if not leaving and homeward == home:
            return free, gone
        home = homeward
        gone |= leaving
        while leaving:
            card = leaving & -leaving
            leaving ^= card
            free |= beneath[card]
