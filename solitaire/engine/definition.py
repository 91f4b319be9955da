"""The fields that a game is written in. docs/adding-a-game.md explains each of them."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Literal, NotRequired, TypedDict

from .cards import SUITS, Card

UNLIMITED: Literal["unlimited"] = "unlimited"


class Builds(StrEnum):
    """Which card may go on a tableau card."""

    IN_SUIT = auto()
    ALTERNATE_COLOURS = auto()
    SAME_COLOUR = auto()
    OTHER_SUIT = auto()
    ANY_SUIT = auto()
    ANY_CARD = auto()
    NOTHING = auto()


class Lifts(StrEnum):
    """What may move from one tableau pile to another."""

    ONE_CARD = auto()
    RUN = auto()
    RUN_IN_SUIT = auto()
    GROUP = auto()
    CARD_OR_PILE = auto()
    NOTHING = auto()


class Fills(StrEnum):
    """What an empty tableau pile takes."""

    ANYTHING = auto()
    KING = auto()
    LAST_RANK = auto()
    NOTHING = auto()


class Clears(StrEnum):
    """How cards reach the foundations."""

    CARD_BY_CARD = auto()
    RUN_ANYWHERE = auto()
    RUN_ON_TOP = auto()
    NEIGHBOURS = auto()
    PAIRS = auto()
    OUTRANKED = auto()
    ROWS = auto()


class Goal(StrEnum):
    """What wins."""

    ALL_HOME = auto()
    TABLEAU_EMPTY = auto()
    ACES_LEFT = auto()


class Stock(StrEnum):
    """Where `deal` puts the cards."""

    NONE = auto()
    WASTE = auto()
    ROW = auto()
    RESERVE = auto()
    FOUNDATION = auto()
    CLOSES_UP = auto()


class Deals(StrEnum):
    """When `deal` and `redeal` are allowed."""

    ANY_TIME = auto()
    WHEN_NO_MOVE_IS_LEFT = auto()
    WHEN_NO_PILE_IS_EMPTY = auto()
    NEVER = auto()


class Gathers(StrEnum):
    """How a redeal lays the tableau out again."""

    PILE_BY_PILE = auto()
    ROW_BY_ROW = auto()


FoundationFields = TypedDict(
    "FoundationFields",
    {
        "suit": NotRequired[str],
        "from": NotRequired[str],
        "step": NotRequired[int],
        "cards": NotRequired[int],
    },
)


@dataclass(frozen=True, kw_only=True)
class Definition:
    """A game's rules, with every default filled in."""

    decks: int = 1
    suits: str = SUITS
    tableau: tuple[int, ...]
    face_down: tuple[int, ...] = ()
    covers: dict[str, tuple[str, ...]] = field(default_factory=dict)
    columns: int | None = None
    reserve: tuple[int, ...] = ()
    reserve_face_down: bool = False
    cells: int = 0
    cells_dealt: int = 0
    starts_home: tuple[Card, ...] | Literal["first_card", "first_rank"] = ()
    sinks_kings: bool = False
    microsoft_deals: bool = False

    builds: Builds = Builds.NOTHING
    builds_up_too: bool = False
    wraps: bool = False
    lifts: Lifts = Lifts.NOTHING
    supermoves: bool = False
    fills: Fills = Fills.NOTHING
    refills: tuple[str, ...] = ()
    pile_limit: int | None = None

    clears: Clears = Clears.CARD_BY_CARD
    foundations: tuple[FoundationFields, ...] = ()
    chosen_base: bool = False
    any_foundation: bool = False
    takes_back: bool = False
    pairs: int | Literal["same_rank"] | None = None
    goal: Goal = Goal.ALL_HOME

    stock: Stock = Stock.NONE
    draw: int = 1
    passes: int | Literal["unlimited"] = 1
    open_stock: bool = False
    turns_itself: bool = False
    deals: Deals = Deals.ANY_TIME
    redeals: int | Literal["unlimited"] = 0
    gathers: Gathers = Gathers.PILE_BY_PILE
