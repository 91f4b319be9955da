"""A quick proof that a position is lost, by playing a relaxation: an easier game.

To win, every *loose* card, one that lies where it was dealt and not on a card that it builds on,
must leave: for home, or for a *parent*, a card that it builds on. The easier game keeps track of
loose cards only. Built cards are never in the way, though each uses up one parent. Whoever wins
the real game wins this one with the same moves, so a loss here is a proof.

Sets of cards are bit masks. The floor under each pile counts as a card, numbered from 52, which
is the parent of whatever an empty pile takes.
"""

from functools import cache
from typing import NamedTuple

from solitaire.engine import Stock, Variant
from solitaire.engine.definition import Clears, Fills, Lifts

from .piles import fillers, takes
from .scope import lifts_of
from .state import ACES, DOWN, HOME, KINGS, NO_BASE, NOT_KINGS, PACK, REDEALS, SUIT, Memo, State

SUITS = [SUIT << ace for ace in range(0, 52, 13)]


class LooseCards(NamedTuple):
    loose: int
    covered: int  # with a loose card on them
    pinned: int  # cannot move while they are covered
    outside: int  # in a reserve or the stock, where nothing can go on them
    beneath: dict[int, int]  # what each loose card lies on


class Building(NamedTuple):
    """Which cards build on which. Each key is the mask of a single card."""

    parents: dict[int, int]
    children: dict[int, int]
    twins: dict[int, int]  # the cards with the same parents, itself included


def can_relax(variant: Variant) -> bool:
    """Whether the easier game is sound for these rules, and has a chance of being lost."""
    return (
        len(set(variant.pack)) == len(variant.pack)
        and (variant.definition.clears is Clears.CARD_BY_CARD or lifts_of(variant) is Lifts.GROUP)
        and variant.definition.fills is not Fills.ANYTHING
        and variant.stock is not Stock.ROW
        and not variant.definition.cells
        and not (variant.definition.takes_back and variant.stock is Stock.WASTE)
    )


@cache
def _building(variant: Variant) -> Building:
    masks = takes(variant)[:52] + [fillers(variant)] * len(variant.tableau_piles)
    children = {1 << card: mask for card, mask in enumerate(masks)}
    cards = [1 << card for card in range(52)]
    parents = {card: sum(p for p, mask in children.items() if mask & card) for card in cards}
    twins = {card: sum(c for c in cards if parents[c] == parents[card]) for card in cards}
    return Building(parents, children, twins)


def _cards_at_home(state: State) -> int:
    *heights, base = state[HOME]
    runs = (((1 << height) - 1) << base for height in heights)
    return sum((run & SUIT | run >> 13) << 13 * suit for suit, run in enumerate(runs))


def _homeward(home: int, covered: int, first: int) -> int:
    """The cards that are home or can go there, where foundations start with `first`."""
    while (more := ~covered & (first | (home & NOT_KINGS) << 1 | (home & KINGS) >> 12)) != home:
        home = more
    return home


def _whole_suits(loose: int, covered: int) -> int:
    """The suits that could be a run by now, in a game that removes runs."""
    unready = loose & NOT_KINGS | covered & KINGS
    return sum(suit for suit in SUITS if not suit & unready)


class Relaxation:
    """Tests the states that can follow `start`, and remembers those that passed."""

    def __init__(self, variant: Variant, start: State) -> None:
        self._variant, self._building = variant, _building(variant)
        self._width = len(variant.tableau_piles)
        self._everything = (1 << 52 + self._width) - 1
        self._piles = Memo(self._read_pile)
        self._hopeful: set[tuple[int, int, bytes]] = set()
        # A base rank that is hopeless at the start need never be tried again.
        self._bases = list(range(13))
        if start[HOME][-1] == NO_BASE and not start[REDEALS]:
            cards = self._read(start)
            self._bases = [base for base in range(13) if self._can_free_all(cards, 0, base)]

    @property
    def entries(self) -> int:
        return 3 * len(self._piles) + len(self._hopeful)

    def is_dead(self, state: State) -> bool:
        """True only if some loose card can never leave."""
        chosen = state[HOME][-1]
        bases = [base for base in self._bases if chosen in (base, NO_BASE)]
        if state[REDEALS] or not bases:
            return not bases
        cards = self._read(state)
        summary = (cards.loose, cards.covered, state[HOME])
        if summary not in self._hopeful:
            home = _cards_at_home(state)
            if not any(self._can_free_all(cards, home, base) for base in bases):
                return True
            self._hopeful.add(summary)
        return False

    def _read(self, state: State) -> LooseCards:
        loose = covered = pinned = outside = 0
        beneath: dict[int, int] = {}
        for part in map(self._piles.__getitem__, enumerate(state[:REDEALS])):
            loose |= part.loose
            covered |= part.covered
            pinned |= part.pinned
            outside |= part.outside
            beneath |= part.beneath
        return LooseCards(loose, covered, pinned, outside, beneath)

    def _can_free_all(self, cards: LooseCards, home: int, base: int) -> bool:
        """Whether every loose card can leave, if those that leave take up no room."""
        loose, covered, pinned, outside, beneath = cards
        parents, _, twins = self._building
        first, built = ACES << base, PACK & ~loose & ~home
        by_card = self._variant.definition.clears is Clears.CARD_BY_CARD
        present = (
            self._everything if self._variant.definition.takes_back else self._everything & ~home
        )
        while True:
            home = _homeward(home, covered, first) if by_card else _whole_suits(loose, covered)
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
                return not loose
            loose ^= leaving
            while leaving:
                card = leaving & -leaving
                leaving ^= card
                covered ^= beneath[card]

    def _read_pile(self, placed: tuple[int, bytes]) -> LooseCards:
        at, pile = placed
        variant = self._variant
        cards = [1 << code % DOWN for code in pile]
        if at >= self._width + len(variant.definition.reserve):  # any card of a stock may come up
            return LooseCards(sum(cards), 0, 0, sum(cards), dict.fromkeys(cards, 0))
        if at >= self._width:
            beneath = dict(zip(cards, [0, *cards], strict=False))
            return LooseCards(sum(cards), sum(cards[:-1]), sum(cards), sum(cards), beneath)
        hidden = sum(card for card, code in zip(cards, pile, strict=True) if code >= DOWN)
        # Where cards move one by one, a built card is in the way like any other.
        one_by_one = lifts_of(variant) is Lifts.ONE_CARD
        beneath = {
            card: under
            for card, under in zip(cards, [1 << 52 + at, *cards], strict=False)
            if one_by_one or under & hidden or not self._building.children[under] & card
        }
        pinned = hidden if lifts_of(variant) is Lifts.GROUP else sum(cards)
        return LooseCards(sum(beneath), sum(beneath.values()), pinned, 0, beneath)
