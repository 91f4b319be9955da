"""An abstraction of a game: which cards are loose or home, but not where built cards lie.

A *loose* card lies where it was dealt, and must leave for home or for a *parent*, a card that it
builds on. A *built* card can change parents at will, so it is enough to count the free ones. Every
move takes a card nearer to home. Where cards may come back from there, those that could be useful
are *loans*, which count as parents.

The abstraction allows all that the game does, so a loss in it is a proof. It allows a little more:
a group may move onto one of its own cards, and a loan may come from under other cards.
"""

from functools import cache
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from solitaire.engine import Position, Stock
from solitaire.engine.cards import Pile, count_face_down
from solitaire.engine.definition import Builds, Fills, Lifts
from solitaire.solver.search.card_sets import ACES, CODES, KINGS, PACK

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


# A game with any other field than these has rules that the abstraction does not allow for.
_KNOWN = {
    "tableau",
    "face_down",
    "reserve",
    "builds",
    "lifts",
    "fills",
    "takes_back",
    "stock",
    "draw",
    "passes",
    "deals",
    "redeals",
    "gathers",
}


def can_abstract(position: Position) -> bool:
    """Whether the abstraction is sound from here on."""
    game = position.variant.definition
    return (
        position.variant.fields.keys() <= _KNOWN
        and (game.builds, game.fills) == (Builds.ALTERNATE_COLOURS, Fills.KING)
        and game.lifts in (Lifts.RUN, Lifts.GROUP)
        and game.stock in (Stock.NONE, Stock.WASTE)
        and len(game.tableau) > 1
        and not position.variant.dealing.moves_cards_on(position)
    )


def _bits(pile: Pile) -> list[int]:
    return [BITS[CODES[card]] for card in pile]


class Abstraction:
    """The rules of the abstraction, for the positions that can follow one."""

    def __init__(self, position: Position) -> None:
        variant = position.variant
        self._variant, self._width = variant, len(variant.tableau_piles)
        self._groups = variant.definition.lifts is Lifts.GROUP
        self._lends = variant.definition.takes_back
        self.builders = PACK if self._groups else PACK & ~ACES  # a lone Ace needs no parent
        self.pinned = 0  # cannot move while they are covered
        self.outside = 0  # start in a reserve, the stock or the waste
        # When a loose card leaves: the cards that are loose no more, and those that it uncovers.
        self.leaving: dict[int, tuple[int, int]] = {}
        self.depth: dict[int, float] = {}  # how much waits for each loose card to leave
        for at, pile in enumerate(position.tableau):
            self._add_pile(1 << 52 + at, pile)
        for name in variant.reserve_piles:
            self._add_outside(_bits(position[name]), stacked=True)
        waste, stock = (_bits(position[name]) if name in variant.piles else [] for name in "ws")
        self._talon = waste + stock[::-1]
        self._add_outside(self._talon, stacked=False)
        self.talon = sum(self._talon)
        # The cards that cannot be played in any order.
        self.ordered = self.talon if variant.definition.draw > 1 else 0
        self._offers = cache(self._offers_after)
        self._loans = cache(self._find_loans)
        self.out_of_reach = cache(self._out_of_reach)
        self.start: Layout = (
            sum(cards for cards, _ in self.leaving.values()),
            sum(cards for _, cards in self.leaving.values()),
            sum(sum(_bits(pile)) for pile in position.foundations),
            self._offered(self._talon, len(waste)) & self.ordered,
        )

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
        safe = ACES | (built | outside if self._lends else above(both(home)))
        return Choices(movable & one, sends, sends & safe & ~(self.ordered & loose), two)

    def after(self, layout: Layout, card: int, to_home: bool) -> Layout:
        loose, covered, home, offered = layout
        if card & loose:
            if card & self.ordered:
                offered = self._offers(self.ordered & loose, card)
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
        return self._loans(home) if self._lends else 0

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

    def _add_pile(self, floor: int, pile: Pile) -> None:
        takes, cards = self._variant.takes, _bits(pile)
        self.pinned |= sum(cards[: count_face_down(pile)] if self._groups else cards)
        # A run that cannot move from under a loose card counts as loose until that card leaves.
        settling = uncovered = 0
        for at, (under, card) in enumerate(pairwise([floor, *cards])):
            if not (pile[at] in takes.get(pile[at - 1], ()) if at else card & KINGS):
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

    def _offers_after(self, talon: int, card: int) -> int:
        cards = [other for other in self._talon if other & talon]
        drawn = cards.index(card)
        del cards[drawn]
        return self._offered(cards, drawn)

    def _offered(self, cards: list[int], drawn: int) -> int:
        draw = self._variant.definition.draw
        this_round = cards[drawn - 1 :: draw] if drawn else []
        return sum({*this_round, *cards[draw - 1 :: draw], *cards[-1:]})

    def _out_of_reach(self, talon: int, played: int) -> int:
        """The cards that no later round brings up, whichever of `played` have left by then."""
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
