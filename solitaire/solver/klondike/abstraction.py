"""An abstraction of a game: which cards are loose or home, but not where built cards lie.

A *loose* card lies where it was dealt, and must leave for home or for a *parent*, a card that it
builds on. A *built* card can change parents at will, so it is enough to count the free ones. Every
move takes a card nearer to home. Where cards may come back from there, those that could be useful
are *loans*, which count as parents.

The abstraction allows all that the game does, so a loss in it is a proof. It allows a little more:
a group may move onto one of its own cards, and a loan may come from under other cards.
"""

from itertools import pairwise
from typing import NamedTuple, TypeAlias

from solitaire.engine import Stock, Variant
from solitaire.engine.definition import Builds, Clears, Fills, Lifts
from solitaire.solver.search.piles import takes
from solitaire.solver.search.scope import lifts_of
from solitaire.solver.search.state import ACES, DOWN, HOME, KINGS, PACK, STOCK, WASTE, Memo, State

from .free_parents import BITS, LADDERS, above, below, both, either, rivals, room, room_with_loans

# Four sets of cards: the loose ones, those under a loose one, those at home, and those that the
# stock offers next. The floor of each pile counts as a card, numbered from 52.
Layout: TypeAlias = tuple[int, int, int, int]

# A *blame* is a set of cards whose want of parents explains a loss: it would still be a loss if no
# other card's parent were ever used up. This bit adds the order in which the stock comes up.
ORDER = 1 << 52


class Choices(NamedTuple):
    builds: int  # the cards that can be built
    sends: int  # those that can go home
    safe: int  # those of them that lose nothing by going
    roomy: int  # the cards that have two parents to spare


def can_abstract(variant: Variant) -> bool:
    """Whether the abstraction is sound for these rules, once no redeal is left."""
    return (
        (variant.definition.builds, variant.definition.fills)
        == (Builds.ALTERNATE_COLOURS, Fills.KING)
        and variant.definition.clears is Clears.CARD_BY_CARD
        and lifts_of(variant) in (Lifts.RUN, Lifts.GROUP)
        and variant.stock is not Stock.ROW
        and variant.definition.decks == 1
        and not (
            variant.definition.wraps
            or variant.definition.builds_up_too
            or variant.definition.chosen_base
            or variant.definition.cells
        )
    )


class Abstraction:
    """The rules of the abstraction, for the states that can follow one."""

    def __init__(self, variant: Variant, state: State) -> None:
        self._variant, self._width = variant, len(variant.tableau_piles)
        self._groups = lifts_of(variant) is Lifts.GROUP
        self.lends = variant.definition.takes_back
        self.builders = PACK if self._groups else PACK & ~ACES  # a lone Ace needs no parent
        self.pinned = 0  # cannot move while they are covered
        self.outside = 0  # start in a reserve, the stock or the waste
        # When a loose card leaves: the cards that are loose no more, and those that it uncovers.
        self.leaving: dict[int, tuple[int, int]] = {}
        self.depth: dict[int, float] = {}  # how much waits for each loose card to leave
        for at, pile in enumerate(state[: self._width]):
            self._add_pile(1 << 52 + at, pile)
        for pile in state[self._width : STOCK]:
            self._add_outside([BITS[card] for card in pile], stacked=True)
        self._talon = [BITS[card] for card in state[WASTE] + state[STOCK]]
        self._add_outside(self._talon, stacked=False)
        self.talon = sum(self._talon)
        self.ordered = (
            self.talon if variant.definition.draw > 1 else 0
        )  # cannot be played in any order
        self._offers = Memo(self._offers_after)
        self._loans = Memo(self._find_loans)
        self.out_of_reach = Memo(self._out_of_reach)
        self.start: Layout = (
            sum(cards for cards, _ in self.leaving.values()),
            sum(cards for _, cards in self.leaving.values()),
            sum(BITS[13 * suit] * ((1 << state[HOME][suit]) - 1) for suit in range(4)),
            self._offered(self._talon, len(state[WASTE])) & self.ordered,
        )

    @property
    def entries(self) -> int:
        """How much it remembers, in the units of a memory budget."""
        return (len(self._offers) + len(self._loans) + len(self.out_of_reach)) // 2

    def choices(self, layout: Layout) -> Choices:
        loose, covered, home, _ = layout
        built, outside = PACK & ~loose & ~home, self.outside & loose
        parents, loans = below(~(covered | home | outside)), self.loans(home)
        one, two = room_with_loans(parents, built, loans) if loans else room(parents, built)
        if (empty := self.empty_piles(covered, built)) > 0:
            one |= KINGS
            two |= KINGS if empty > 1 else 0
        movable, next_home = self._ready(layout)
        # A card that leaves the tableau is a parent no more, so one must be spare.
        sends = next_home & (above(one) | outside | ACES)
        safe = ACES | (built | outside if self.lends else above(both(home)))
        return Choices(movable & one, sends, sends & safe & ~(self.ordered & loose), two)

    def after(self, layout: Layout, card: int, to_home: bool) -> Layout:
        loose, covered, home, offered = layout
        if card & loose:
            if card & self.ordered:
                offered = self._offers[self.ordered & loose, card]
            settled, uncovered = self.leaving[card]
            loose, covered = loose ^ settled, covered ^ uncovered
        return loose, covered, home | card if to_home else home, offered

    def blame(self, layout: Layout, choices: Choices) -> int:
        """Why there are no other choices than these."""
        loose, covered, home, offered = layout
        movable, next_home = self._ready(layout)
        placeable = self.ever_placeable(loose, covered)
        unbuilt, unsent = movable & placeable & ~choices.builds, next_home & ~choices.sends
        blame = self.linked(rivals(unbuilt | below(unsent)), home)
        hidden = self.ordered & loose & ~offered
        return blame | ORDER if hidden & (placeable | home << 1 | ACES) else blame

    def loans(self, home: int) -> int:
        return self._loans[home] if self.lends else 0

    def linked(self, cards: int, home: int) -> int:
        """These cards, and those whose parents a loan for them might take, or the reverse."""
        if loans := self.loans(home):
            chain = either(loans | below(loans))
            cards |= sum(chain & ladder for ladder in LADDERS if cards & chain & ladder)
        return cards

    def empty_piles(self, covered: int, built: int) -> int:
        return self._width - (covered >> 52).bit_count() - (built & KINGS).bit_count()

    def ever_placeable(self, loose: int, covered: int) -> int:
        """The cards that would have a parent, if none were ever used up."""
        placeable = either(below(~(covered | self.outside & loose)))
        return placeable | KINGS if (covered >> 52).bit_count() < self._width else placeable

    def _ready(self, layout: Layout) -> tuple[int, int]:
        """The cards that could be built, and those that could go home, given parents."""
        loose, covered, home, offered = layout
        free = ~(self.pinned & covered | self.ordered & loose & ~offered)
        return loose & free & self.builders, (home << 1 | ACES) & PACK & ~(home | covered) & free

    def _add_pile(self, floor: int, pile: bytes) -> None:
        builds, cards = takes(self._variant), [BITS[code] for code in pile]
        self.pinned |= sum(BITS[code] for code in pile if code >= DOWN or not self._groups)
        # A run that cannot move from under a loose card counts as loose until that card leaves.
        settling = uncovered = 0
        for at, (under, card) in enumerate(pairwise([floor, *cards])):
            if not (builds[pile[at - 1]] >> pile[at] & 1 if at else card & KINGS):
                self.leaving[card], self.depth[card] = (card | settling, under | uncovered), at + 1
                settling = uncovered = 0
            elif not self._groups:
                settling, uncovered = settling | card, uncovered | under

    def _add_outside(self, cards: list[int], *, stacked: bool) -> None:
        self.outside |= sum(cards)
        self.pinned |= sum(cards)
        for at, (under, card) in enumerate(pairwise([0, *cards])):
            self.leaving[card] = card, under if stacked else 0
            self.depth[card] = at + 1 if stacked else at / 3

    def _offers_after(self, played: tuple[int, int]) -> int:
        talon, card = played
        cards = [other for other in self._talon if other & talon]
        drawn = cards.index(card)
        del cards[drawn]
        return self._offered(cards, drawn)

    def _offered(self, cards: list[int], drawn: int) -> int:
        draw = self._variant.definition.draw
        this_round = cards[drawn - 1 :: draw] if drawn else []
        return sum({*this_round, *cards[draw - 1 :: draw], *cards[-1:]})

    def _out_of_reach(self, talon_and_played: tuple[int, int]) -> int:
        """The cards that no later round brings up, whichever of `played` have left by then."""
        talon, played = talon_and_played
        draw, cards = self._variant.definition.draw, [card for card in self._talon if card & talon]
        found = gone = 0
        for place, (card, following) in enumerate(pairwise(cards), 1):
            if card & played:
                gone += 1
                if gone == draw - 1:
                    break
            elif place % draw > gone and not following & played:
                found |= card
        return found

    def _find_loans(self, home: int) -> int:
        loans = 0
        for ladder in LADDERS:
            wanting = self.builders & ladder & ~home
            while wanting := above(either(wanting)):
                loans |= wanting & home
        return loans
