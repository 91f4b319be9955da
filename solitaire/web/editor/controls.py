"""The editor's controls: what each is called, and how its text stands for a field's value."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, NamedTuple

from solitaire.engine import VARIANTS, Variant
from solitaire.engine.validation import MOST_ROUNDS, MOST_SIDE_PILES

from .rules import Rules, rules_of

MOST_PILES = 20  # that the list offers; the piles' sizes may be written out for more
LONGEST_TEXT = 200


class Unreadable(ValueError):
    """The text is no value of its control. The message is fit to show."""


class Option(NamedTuple):
    label: str
    value: Any
    source: Variant | None = None  # the game from which it is borrowed


@dataclass(frozen=True)
class Choice:
    name: str
    label: str
    options: Mapping[str, Option]  # by their text in the page's query
    brings: tuple[str, ...] = ()  # the fields that come along with a borrowed value
    widget = "select"

    def read(self, text: str) -> Rules:
        if text not in self.options:
            raise Unreadable("That is not one of the choices.")
        _, value, source = self.options[text]
        along = {name: rules_of(source)[name] for name in self.brings} if source else {}
        return {self.name: value, **along}

    def write(self, rules: Rules) -> str:
        value = len(rules["tableau"]) if self.name == "piles" else rules[self.name]
        return next((text for text, each in self.options.items() if each.value == value), "")

    def with_value_of(self, game: Variant, rules: Rules) -> "Choice":
        """Some values, such as a pyramid's shape, are best named by a game that has them."""
        if self.name not in rules or self.write(rules):
            return self
        borrowed = Option(f"As in {game.name}", rules[self.name], game)
        return replace(self, options={**self.options, game.id: borrowed})


@dataclass(frozen=True)
class Switch:
    name: str
    label: str
    widget = "checkbox"

    def read(self, text: str) -> Rules:
        return {self.name: text == "on"}

    def write(self, rules: Rules) -> str:
        return "on" if rules[self.name] else "off"


@dataclass(frozen=True)
class Counts:
    name: str
    label: str
    widget = "text"

    def read(self, text: str) -> Rules:
        if len(text) > LONGEST_TEXT or not re.fullmatch(r"[0-9,.\s]*", text):
            raise Unreadable("Write a number for each pile, such as 1 2 3.")
        return {self.name: [int(number) for number in re.findall("[0-9]+", text)]}

    def write(self, rules: Rules) -> str:
        return " ".join(map(str, rules[self.name]))


Control = Choice | Switch | Counts


def _words(**labels: str) -> dict[str, Option]:
    return {value: Option(label, value) for value, label in labels.items()}


def _numbers(least: int, most: int) -> dict[str, Option]:
    return {str(number): Option(str(number), number) for number in range(least, most + 1)}


_UNLIMITED = _words(unlimited="No limit")

USUAL: tuple[Control, ...] = (
    Choice("piles", "Piles", _numbers(1, MOST_PILES)),
    Choice("cells", "Free cells", _numbers(0, MOST_SIDE_PILES)),
    Choice(
        "builds",
        "Building",
        _words(
            alternate_colours="Alternate colours",
            in_suit="In suit",
            same_colour="Same colour",
            other_suit="Any other suit",
            any_suit="Any suit",
            any_card="Any card at all",
            nothing="No building",
        ),
    ),
    Choice(
        "fills",
        "Spaces take",
        _words(anything="Any card", king="A King", last_rank="The last rank", nothing="Nothing"),
    ),
    Choice("draw", "Cards drawn", _numbers(1, 5)),
    Choice("passes", "Passes", _numbers(1, MOST_ROUNDS) | _UNLIMITED),
)

OTHERS: dict[str, tuple[Control, ...]] = {
    "The deal": (
        Choice("decks", "Decks", _numbers(1, 2)),
        Choice("suits", "Suits", _words(CDHS="Four", CH="Two", C="One")),
        Counts("tableau", "Cards in each pile"),
        Counts("face_down", "Face-down cards in each pile"),
        Counts("reserve", "Cards in each reserve pile"),
        Choice("cells_dealt", "Cells that start full", _numbers(0, MOST_SIDE_PILES)),
        Choice(
            "starts_home",
            "Foundations get",
            {
                "none": Option("No cards", []),
                "aces": Option("Four Aces", ["AC", "AD", "AH", "AS"]),
                **_words(first_card="The first card", first_rank="The first card’s rank"),
            },
        ),
        Choice("covers", "Overlapping", {"none": Option("None", {})}, ("tableau", "face_down")),
        Choice("columns", "Width of a grid", {"none": Option("No grid", None), **_numbers(2, 13)}),
        Choice(
            "arrangement",
            "Piles lie in",
            _words(
                columns="Columns",
                fans="Fans",
                centre="Fans round the centre",
                wings="Two wings",
                cross="A cross",
                clock="A clock",
            ),
        ),
        Switch("reserve_face_down", "Only the top card of a reserve pile shows"),
        Switch("sinks_kings", "Kings go to the bottom of their piles"),
        Switch("microsoft_deals", "Deals can be asked for by Microsoft’s numbers"),
    ),
    "Moving": (
        Choice(
            "lifts",
            "What moves",
            _words(
                one_card="One card",
                run="A run",
                run_in_suit="A run in one suit",
                group="Any face-up cards",
                card_or_pile="A card or a whole pile",
                nothing="Nothing",
            ),
        ),
        Choice(
            "refills",
            "Spaces refill from",
            {
                "none": Option("Nowhere", []),
                "reserve": Option("The reserve", ["r1"]),
                "waste": Option("The waste", ["w"]),
                "stock": Option("The stock", ["s"]),
                "both": Option("Waste, then stock", ["w", "s"]),
            },
        ),
        Choice(
            "pile_limit",
            "Most cards in a pile",
            {"none": Option("No limit", None)} | _numbers(1, 20),
        ),
        Switch("builds_up_too", "Piles are built up as well as down"),
        Switch("wraps", "Kings and Aces are neighbours"),
        Switch("supermoves", "A run moves at once if there is room to move it card by card"),
    ),
    "The stock": (
        Choice(
            "stock",
            "The stock deals",
            _words(
                none="No stock",
                waste="To a waste",
                row="To every pile",
                reserve="To the reserve",
                foundation="To the foundation",
                closes_up="Into the grid",
            ),
        ),
        Choice(
            "deals",
            "You may deal",
            _words(
                any_time="At any time",
                when_no_move_is_left="When no move is left",
                when_no_pile_is_empty="When no pile is empty",
                never="Never",
            ),
        ),
        Choice("redeals", "Redeals of the piles", _numbers(0, MOST_ROUNDS) | _UNLIMITED),
        Choice(
            "gathers", "A redeal goes", _words(pile_by_pile="Pile by pile", row_by_row="Row by row")
        ),
        Switch("open_stock", "The stock’s top card is face up, and plays"),
        Switch("turns_itself", "An empty waste takes the next card by itself"),
    ),
    "Winning": (
        Choice(
            "clears",
            "Cards leave",
            _words(
                card_by_card="One by one",
                run_on_top="As a suit, from the top",
                run_anywhere="As a suit, anywhere",
                neighbours="One rank up or down",
                pairs="In pairs",
                outranked="When outranked",
                rows="Never: they form rows",
            ),
        ),
        Choice(
            "goal",
            "You win when",
            _words(
                all_home="Every card has left",
                tableau_empty="The piles are empty",
                aces_left="Only Aces are left",
            ),
        ),
        Choice(
            "foundations",
            "Foundations",
            {"usual": Option("Ace to King in suit", [])},
            ("starts_home", "decks"),
        ),
        Choice(
            "pairs",
            "A pair",
            {
                "none": Option("No pairs", None),
                "13": Option("Adds up to 13", 13),
                "14": Option("Adds up to 14", 14),
                **_words(same_rank="Has one rank"),
            },
        ),
        Choice(
            "scoring",
            "Score",
            {"none": Option("None", None)}
            | _words(standard="Points", money="Play money", run="Longest run"),
        ),
        Switch("chosen_base", "The first card on a foundation sets where all of them start"),
        Switch("any_foundation", "A finished suit takes any foundation"),
        Switch("takes_back", "A card may come back from a foundation"),
    ),
}


def controls_for(origin: Variant) -> dict[str, Control]:
    """By name, and able to show every value that this game or a shipped one has."""
    return _with_values_of(origin, _for_shipped_games())


@cache
def _for_shipped_games() -> dict[str, Control]:
    controls = {each.name: each for group in (USUAL, *OTHERS.values()) for each in group}
    for game in VARIANTS.values():
        controls = _with_values_of(game, controls)
    return controls


def _with_values_of(game: Variant, controls: dict[str, Control]) -> dict[str, Control]:
    rules = rules_of(game)
    return {
        name: each.with_value_of(game, rules) if isinstance(each, Choice) else each
        for name, each in controls.items()
    }


def why_unused(name: str, rules: Rules) -> str:
    """Why a usual choice has nothing to act on, if so."""
    if name == "piles" and (rules["covers"] or rules["columns"]):
        return "The layout sets this."
    if name in ("draw", "passes") and rules["stock"] != "waste":
        return "This needs a waste."
    return ""
