"""The rule fields that a game is made of."""

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property

from .cards import DECK, RANKS, SUITS, Card, Pile, is_red, rank, suit


class Builds(StrEnum):
    """Which card, one rank lower, may go on a tableau card."""

    IN_SUIT = auto()
    ALTERNATE_COLOURS = auto()
    ANY_SUIT = auto()


class Lifts(StrEnum):
    """What may be picked up from a tableau pile."""

    ONE_CARD = auto()
    RUN = auto()
    RUN_IN_SUIT = auto()
    GROUP = auto()  # any face-up card, with all that lies on it


class Fills(StrEnum):
    """What an empty tableau pile takes."""

    KING = auto()
    ANYTHING = auto()
    NOTHING = auto()


class Clears(StrEnum):
    """How cards reach the foundations."""

    CARD_BY_CARD = auto()
    RUN_ANYWHERE = auto()  # King down to Ace leaves by itself, wherever it lies
    RUN_ON_TOP = auto()  # the same, once its Ace is the top card


class Stock(StrEnum):
    """Where `deal` puts the cards."""

    NONE = auto()
    ROW = auto()  # one on each tableau pile
    WASTE = auto()  # `draw` cards on the waste, which `redeal` turns over without limit


class Deals(StrEnum):
    """When `deal` and `redeal` are allowed."""

    ANY_TIME = auto()
    WHEN_NO_MOVE_IS_LEFT = auto()
    WHEN_NO_PILE_IS_EMPTY = auto()


@dataclass(frozen=True, eq=False, kw_only=True, repr=False)
class Variant:
    id: str
    name: str
    family: str = ""  # the game that this is another rule set of
    tableau: tuple[int, ...]
    face_down: tuple[int, ...] = ()  # of each tableau pile; none if left out
    builds: Builds
    lifts: Lifts
    fills: Fills
    wraps: bool = False  # in the tableau, Kings and Aces are neighbours
    builds_up_too: bool = False
    decks: int = 1
    suits: str = SUITS
    clears: Clears = Clears.CARD_BY_CARD
    any_foundation: bool = False  # a removed run takes the first empty one, not its suit's
    chosen_base: bool = False  # the first card home sets the rank that foundations start from
    takes_back: bool = False  # a foundation's top card may return to the tableau
    reserve: tuple[int, ...] = ()
    cells: int = 0  # where there are cells, they also limit the length of a moved run
    stock: Stock = Stock.NONE
    draw: int = 1
    redeals: int = 0  # times that the tableau may be gathered and dealt again
    deals: Deals = Deals.ANY_TIME
    microsoft_deals: bool = False  # the seed `ms617` is Microsoft's deal 617
    notes: tuple[str, ...] = ()  # points that had to be decided, each with its reason

    def __post_init__(self) -> None:
        if faults := self._contradictions():
            raise ValueError(f"The rules of {self.id} contradict each other: {'; '.join(faults)}")

    def __repr__(self) -> str:
        return f"<Variant {self.id}>"

    @cached_property
    def pack(self) -> Pile:
        """Every card of the game, unshuffled."""
        return tuple(
            RANKS[i % 13] + self.suits[i // 13 % len(self.suits)] for i in range(52 * self.decks)
        )

    @cached_property
    def tableau_piles(self) -> tuple[str, ...]:
        return _numbered("t", len(self.tableau))

    @cached_property
    def foundation_piles(self) -> tuple[str, ...]:
        return _numbered("f", 4 * self.decks)

    @cached_property
    def reserve_piles(self) -> tuple[str, ...]:
        return _numbered("r", len(self.reserve))

    @cached_property
    def cell_piles(self) -> tuple[str, ...]:
        return _numbered("c", self.cells)

    @cached_property
    def piles(self) -> dict[str, int]:
        """Each pile's name, and its place in a position. The tableau comes first."""
        talon = {Stock.NONE: "", Stock.ROW: "s", Stock.WASTE: "sw"}[self.stock]
        names = self.tableau_piles + self.foundation_piles + self.reserve_piles + self.cell_piles
        return {name: place for place, name in enumerate((*names, *talon))}

    @cached_property
    def homes(self) -> dict[str, tuple[str, ...]]:
        """For each suit, the foundations that can hold it."""
        every = self.foundation_piles
        return {each: every if self.any_foundation else every[i::4] for i, each in enumerate(SUITS)}

    @cached_property
    def places(self) -> tuple[tuple[int, int], ...]:
        """The row and the pile of each card of an opening tableau, in the order of dealing."""
        rows, sizes = range(max(self.tableau)), self.tableau
        return tuple((row, pile) for row in rows for pile, size in enumerate(sizes) if row < size)

    @cached_property
    def takes(self) -> dict[Card, frozenset[Card]]:
        """For each face-up card, the cards that may go on it in the tableau."""
        return {
            under: frozenset(
                card
                for card in DECK
                if self.ranks_follow(card, under) and self.suits_follow(card, under)
            )
            for under in DECK
        }

    def ranks_follow(self, card: Card, under: Card) -> bool:
        drop = rank(under) - rank(card)
        if self.wraps and abs(drop) == 12:
            drop = -drop // 12
        return drop == 1 or (self.builds_up_too and drop == -1)

    def suits_follow(self, card: Card, under: Card) -> bool:
        if self.builds is Builds.IN_SUIT:
            return suit(card) == suit(under)
        return self.builds is Builds.ANY_SUIT or is_red(card) != is_red(under)

    def _contradictions(self) -> list[str]:
        left_over = 52 * self.decks - sum(self.tableau) - sum(self.reserve)
        by_card = self.clears is Clears.CARD_BY_CARD
        has_stock = self.stock is not Stock.NONE
        faults = {
            "every tableau and reserve pile needs a card": (
                not self.tableau or min(self.tableau + self.reserve) < 1
            ),
            "face_down needs one number for each pile, smaller than the pile": (
                len(self.face_down) not in (0, len(self.tableau))
                or any(not 0 <= d < n for d, n in zip(self.face_down, self.tableau, strict=False))
            ),
            "the piles hold more cards than the pack": left_over < 0,
            f"{left_over} cards are left over, with no stock": left_over > 0 and not has_stock,
            "no card is left for the stock": left_over == 0 and has_stock,
            "suits must be one, two or four of CDHS": (
                len(set(self.suits) & set(SUITS)) != len(self.suits)
                or len(self.suits) not in (1, 2, 4)
            ),
            "fewer than four suits need any_foundation": (
                self.suits != SUITS and not self.any_foundation
            ),
            "any_foundation is for games that remove whole runs": self.any_foundation and by_card,
            "chosen_base and takes_back need cards that go home one by one": (
                (self.chosen_base or self.takes_back) and not by_card
            ),
            "a base that was chosen cannot be taken back": self.chosen_base and self.takes_back,
            "a run in one suit cannot be built in alternate colours": (
                self.builds is Builds.ALTERNATE_COLOURS
                and (not by_card or self.lifts is Lifts.RUN_IN_SUIT)
            ),
            "cells limit runs, so groups cannot move": self.cells > 0 and self.lifts is Lifts.GROUP,
            "draw is at least 1, and needs a waste": (
                self.draw < 1 or (self.draw > 1 and self.stock is not Stock.WASTE)
            ),
            "a redeal gathers the tableau, so every card must start there": (
                self.redeals > 0 and (has_stock or bool(self.reserve) or self.cells > 0)
            ),
            "deals needs a stock or a redeal": (
                self.deals is not Deals.ANY_TIME and not (has_stock or self.redeals)
            ),
            "a waste is turned at any time": (
                self.stock is Stock.WASTE and self.deals is not Deals.ANY_TIME
            ),
            "Microsoft's deals use one deck": self.microsoft_deals and self.decks != 1,
        }
        return [fault for fault, found in faults.items() if found]


def _numbered(letter: str, count: int) -> tuple[str, ...]:
    return tuple(f"{letter}{number}" for number in range(1, count + 1))
