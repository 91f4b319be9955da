"""A quick test that rejects most lost deals of a game such as Lasker from the seed alone.

Where single cards build down in suit and nothing else takes a card, a card has two ways out:
onto the next card of its suit, or home. Pretend that a card stays free once it is uncovered,
whatever lands on it. If even then no base rank frees every card, the deal is lost.

It is a faster special case of `search/core/relaxation.py`: only one Lasker deal in 280,000 can be
won.
"""

from collections.abc import Callable
from hashlib import sha256
from operator import itemgetter

from solitaire.engine import Variant
from solitaire.engine.rules.opening import dealing_order
from solitaire.solver.search.card_sets import ACES, KINGS, PACK

NOT_KINGS = PACK - KINGS
_CARDS = [1 << card for card in range(52)]


def seed_filter(variant: Variant) -> Callable[[str], bool]:
    """A test of seeds that is true only for deals that cannot be won."""
    return _SeedFilter(variant).is_hopeless if _is_tight(variant) else lambda seed: False


def _is_tight(variant: Variant) -> bool:
    fields = {"fills": "nothing", **variant.fields}
    tight = {"builds": "in_suit", "lifts": "one_card", "fills": "nothing"}
    return tight.items() <= fields.items() and fields.keys() <= {*tight, "tableau", "chosen_base"}


class _SeedFilter:
    def __init__(self, variant: Variant) -> None:
        self._bases = range(13 if variant.definition.chosen_base else 1)
        self._endings = [f":{card}".encode() for card in range(52)]
        # For each card in the order of dealing, the index of the one beneath it, or 52 for none.
        beneath = []
        tops = [52] * len(variant.tableau_piles)
        for index, (_, pile) in enumerate(dealing_order(variant.definition.tableau)):
            beneath.append(tops[pile])
            tops[pile] = index
        self._beneath, self._tops = itemgetter(*beneath), itemgetter(*tops, 52)

    def is_hopeless(self, seed: str) -> bool:
        start = seed.encode()
        digests = [sha256(start + ending).digest() for ending in self._endings]
        dealt = [_CARDS[card] for card in sorted(range(52), key=digests.__getitem__)]
        dealt.append(0)
        beneath = dict(zip(dealt, self._beneath(dealt), strict=False))
        free, gone = _dig(beneath, sum(self._tops(dealt)), 0, 0)
        for base in self._bases:
            first = ACES << base
            if free & first and _dig(beneath, free, gone, first)[1] == PACK:
                return False
        return True


def _dig(beneath: dict[int, int], free: int, gone: int, first: int) -> tuple[int, int]:
    """The cards that come free and those that leave, when foundations start with `first`."""
    home = 0
    while True:
        homeward = free & (first | (home & NOT_KINGS) << 1 | (home & KINGS) >> 12)
        leaving = (homeward | free & free >> 1 & NOT_KINGS) & ~gone
        if not leaving and homeward == home:
            return free, gone
        home = homeward
        gone |= leaving
        while leaving:
            card = leaving & -leaving
            leaving ^= card
            free |= beneath[card]
