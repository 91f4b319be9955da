"""Spotting lost positions by playing an easier game.

To win, every *loose* card, one that lies where it was dealt and not on a card that it builds on,
must leave: for home, or for a *parent*, a card that it builds on. The easier game keeps track of
loose cards only. Built cards are never in the way, though each uses up one parent. Whoever wins
the real game wins this one with the same moves, so a loss here is a proof.

Sets of cards are bit masks. The floor under each pile counts as a card, numbered from 52, which
is the parent of whatever an empty pile takes.
"""

from functools import cache
from typing import NamedTuple

from solitaire.engine import Clears, Fills, Lifts, Stock, Variant

from .piles import fillers, takes
from .state import DOWN, HOME, NO_BASE, REDEALS, Memo, State

PACK = (1 << 52) - 1
ACES = sum(1 << ace for ace in range(0, 52, 13))
KINGS = ACES << 12


class Tangle(NamedTuple):
    loose: int
    covered: int  # with a loose card on them
    pinned: int  # cannot move while they are covered
    outside: int  # in a reserve or the stock, where nothing can go on them
    beneath: dict[int, int]  # what each loose card lies on


class Kin(NamedTuple):
    """Who goes on whom, by the mask of a single card."""

    parents: dict[int, int]
    children: dict[int, int]
    twins: dict[int, int]  # the cards with the same parents, itself included


def can_tangle(variant: Variant) -> bool:
    """Whether the easier game is sound for these rules, and has a chance of being lost."""
    return (
        variant.decks == 1
        and variant.clears is Clears.CARD_BY_CARD
        and variant.fills is not Fills.ANYTHING
        and variant.stock is not Stock.ROW
        and not (variant.cells or variant.wraps or variant.builds_up_too)
    )


@cache
def kin(variant: Variant) -> Kin:
    masks = takes(variant)[:52] + [fillers(variant)] * len(variant.tableau)
    children = {1 << card: mask for card, mask in enumerate(masks)}
    cards = [1 << card for card in range(52)]
    parents = {card: sum(p for p, mask in children.items() if mask & card) for card in cards}
    twins = {card: sum(c for c in cards if parents[c] == parents[card]) for card in cards}
    return Kin(parents, children | {0: 0}, twins)


def next_home(home: int, first: int) -> int:
    """The cards that are home or could go there next, where foundations start with `first`."""
    return first | (home & ~KINGS) << 1 | (home & KINGS) >> 12


class Tangles:
    """Reads the tangles of one game's states."""

    def __init__(self, variant: Variant) -> None:
        self._variant, self._kin = variant, kin(variant)
        self._width = len(variant.tableau)
        self._everything = (1 << 52 + self._width) - 1
        self._piles = Memo(self._read_pile)
        self._hopeful: set[tuple[int, int, bytes]] = set()

    @property
    def entries(self) -> int:
        return 2 * len(self._piles) + len(self._hopeful)

    def read(self, state: State) -> Tangle:
        loose = covered = pinned = outside = 0
        beneath: dict[int, int] = {}
        for part in map(self._piles.__getitem__, enumerate(state[:REDEALS])):
            loose |= part.loose
            covered |= part.covered
            pinned |= part.pinned
            outside |= part.outside
            beneath |= part.beneath
        return Tangle(loose, covered, pinned, outside, beneath)

    def home(self, state: State) -> int:
        *heights, base = state[HOME]
        runs = (((1 << height) - 1) << base for height in heights)
        return sum((run & 0x1FFF | run >> 13) << 13 * suit for suit, run in enumerate(runs))

    def is_dead(self, state: State) -> bool:
        """True only if some loose card can never leave."""
        if state[REDEALS]:
            return False
        tangle = self.read(state)
        summary = (tangle.loose, tangle.covered, state[HOME])
        if summary in self._hopeful:
            return False
        base, home = state[HOME][-1], self.home(state)
        built = PACK & ~tangle.loose & ~home
        if base == NO_BASE:
            tangle = self._loosened(tangle, built, home, 0)
        firsts = [ACES << rank for rank in range(13) if base in (rank, NO_BASE)]
        if all(self._loosened(tangle, built, home, first).loose for first in firsts):
            return True
        self._hopeful.add(summary)
        return False

    def _loosened(self, tangle: Tangle, built: int, home: int, first: int) -> Tangle:
        """What is left when every card that can leaves, and none takes up room by leaving."""
        loose, covered, pinned, outside, beneath = tangle
        parents, _, twins = self._kin
        present = self._everything if self._variant.takes_back else self._everything & ~home
        while True:
            while (more := next_home(home, first) & ~covered) != home:
                home = more
            leaving = loose & home
            free, waiting = present & ~covered & ~(outside & loose), built & ~home
            movable = loose & ~home & ~(pinned & covered)
            while movable:
                card = movable & -movable
                movable ^= card
                room = free & parents[card]
                if room and room.bit_count() > (waiting & twins[card]).bit_count():
                    leaving |= card
            if not leaving:
                return Tangle(loose, covered, pinned, outside, beneath)
            loose ^= leaving
            while leaving:
                card = leaving & -leaving
                leaving ^= card
                covered ^= beneath[card]

    def _read_pile(self, placed: tuple[int, bytes]) -> Tangle:
        at, pile = placed
        variant = self._variant
        cards = [1 << code % DOWN for code in pile]
        if at >= self._width:
            in_reserve = at < self._width + len(variant.reserve)
            beneath = dict(
                zip(cards, [0, *cards] if in_reserve else [0] * len(cards), strict=False)
            )
            return Tangle(sum(cards), sum(beneath.values()), sum(cards), sum(cards), beneath)
        hidden = sum(card for card, code in zip(cards, pile, strict=True) if code >= DOWN)
        beneath = {
            card: under
            for card, under in zip(cards, [1 << 52 + at, *cards], strict=False)
            # A built card is in the way after all, where it must move off by itself.
            if under & hidden or not self._kin.children[under] & card or self._one_by_one
        }
        pinned = hidden if variant.lifts is Lifts.GROUP else sum(cards)
        return Tangle(sum(beneath), sum(beneath.values()), pinned, 0, beneath)

    @property
    def _one_by_one(self) -> bool:
        return self._variant.lifts is Lifts.ONE_CARD
