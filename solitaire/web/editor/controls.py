"""The editor's controls: what each is called, and how its text stands for a field's value."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, NamedTuple

from django.utils.functional import Promise
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop, pgettext_lazy

from solitaire.engine import VARIANTS, Variant
from solitaire.engine.sentences import Sentence
from solitaire.engine.validation import MOST_PILES, MOST_ROUNDS, MOST_SIDE_PILES

from .rules import Rules, rules_of

LONGEST_TEXT = 200

Label = str | Promise | Sentence  # worded only as a page is drawn


class Unreadable(ValueError):
    """The text is no value of its control. The message is fit to show."""


class Option(NamedTuple):
    label: Label
    value: Any
    source: Variant | None = None  # the game from which it is borrowed


@dataclass(frozen=True)
class Choice:
    name: str
    label: Label
    options: Mapping[str, Option]  # by their text in the page's query
    brings: tuple[str, ...] = ()  # the fields that come along with a borrowed value
    widget = "select"

    def read(self, text: str) -> Rules:
        if text not in self.options:
            raise Unreadable(_("That is not one of the choices."))
        _label, value, source = self.options[text]
        along = {name: rules_of(source)[name] for name in self.brings} if source else {}
        return {self.name: value, **along}

    def write(self, rules: Rules) -> str:
        value = len(rules["tableau"]) if self.name == "piles" else rules[self.name]
        return next((text for text, each in self.options.items() if each.value == value), "")

    def with_value_of(self, game: Variant, rules: Rules) -> "Choice":
        """Some values, such as a pyramid's shape, are best named by a game that has them."""
        if self.name not in rules or self.write(rules):
            return self
        borrowed = Option(Sentence("As in {game}", game=game.local_name), rules[self.name], game)
        return replace(self, options={**self.options, game.id: borrowed})


@dataclass(frozen=True)
class Switch:
    name: str
    label: Label
    widget = "checkbox"

    def read(self, text: str) -> Rules:
        return {self.name: text == "on"}

    def write(self, rules: Rules) -> str:
        return "on" if rules[self.name] else "off"


@dataclass(frozen=True)
class Counts:
    name: str
    label: Label
    widget = "text"

    def read(self, text: str) -> Rules:
        if len(text) > LONGEST_TEXT or not re.fullmatch(r"[\d,.\s]*", text):
            raise Unreadable(_("Write a number for each pile, such as 1 2 3."))
        numbers = [int(number) for number in re.findall(r"\d+", text)]
        means_none = numbers == [0] and self.name != "tableau"
        return {self.name: [] if means_none else numbers}

    def write(self, rules: Rules) -> str:
        return " ".join(map(str, rules[self.name]))


Control = Choice | Switch | Counts


def _words(**labels: Label) -> dict[str, Option]:
    return {value: Option(label, value) for value, label in labels.items()}


def _in_words(name: str, label: Label, /, **labels: Label) -> Choice:
    """A choice whose every value is a word."""
    return Choice(name, label, _words(**labels))


def _numbers(least: int, most: int) -> dict[str, Option]:
    return {str(number): Option(str(number), number) for number in range(least, most + 1)}


_UNLIMITED = _words(unlimited=pgettext_lazy("editor", "No limit"))

USUAL: tuple[Control, ...] = (
    Choice("piles", pgettext_lazy("editor", "Piles"), _numbers(1, MOST_PILES)),
    Choice("cells", pgettext_lazy("editor", "Free cells"), _numbers(0, MOST_SIDE_PILES)),
    _in_words(
        "builds",
        pgettext_lazy("editor", "Building"),
        alternate_colours=pgettext_lazy("editor", "Alternate colours"),
        in_suit=pgettext_lazy("editor", "In suit"),
        same_colour=pgettext_lazy("editor", "Same colour"),
        other_suit=pgettext_lazy("editor", "Any other suit"),
        any_suit=pgettext_lazy("editor", "Any suit"),
        any_card=gettext_lazy("Any card at all"),
        nothing=pgettext_lazy("editor", "No building"),
    ),
    _in_words(
        "fills",
        pgettext_lazy("editor", "Spaces take"),
        anything=pgettext_lazy("editor", "Any card"),
        king=pgettext_lazy("editor", "A King"),
        last_rank=pgettext_lazy("editor", "The last rank"),
        nothing=pgettext_lazy("editor", "Nothing"),
    ),
    Choice("draw", pgettext_lazy("editor", "Cards drawn"), _numbers(1, 5)),
    Choice("passes", pgettext_lazy("editor", "Passes"), _numbers(1, MOST_ROUNDS) | _UNLIMITED),
)

OTHERS: dict[str, tuple[Control, ...]] = {
    gettext_noop("The deal"): (
        Choice("decks", pgettext_lazy("editor", "Decks"), _numbers(1, 2)),
        _in_words(
            "suits",
            pgettext_lazy("editor", "Suits"),
            CDHS=pgettext_lazy("editor", "Four"),
            CH=pgettext_lazy("editor", "Two"),
            C=pgettext_lazy("editor", "One"),
        ),
        Counts("tableau", gettext_lazy("Cards in each pile")),
        Counts("face_down", gettext_lazy("Face-down cards in each pile")),
        Counts("reserve", gettext_lazy("Cards in each reserve pile")),
        Choice("cells_dealt", gettext_lazy("Cells that start full"), _numbers(0, MOST_SIDE_PILES)),
        Choice(
            "starts_home",
            pgettext_lazy("editor", "Foundations get"),
            {
                "none": Option(pgettext_lazy("editor", "No cards"), []),
                "aces": Option(pgettext_lazy("editor", "Four Aces"), ["AC", "AD", "AH", "AS"]),
                **_words(
                    first_card=pgettext_lazy("editor", "The first card"),
                    first_rank=gettext_lazy("The first card’s rank"),
                ),
            },
        ),
        Choice(
            "covers",
            pgettext_lazy("editor", "Overlapping"),
            {"none": Option(pgettext_lazy("editor", "None"), {})},
            ("tableau", "face_down"),
        ),
        Choice(
            "columns",
            gettext_lazy("Width of a grid"),
            {"none": Option(pgettext_lazy("editor", "No grid"), None), **_numbers(2, 13)},
        ),
        _in_words(
            "arrangement",
            pgettext_lazy("editor", "Piles lie in"),
            columns=pgettext_lazy("editor", "Columns"),
            fans=pgettext_lazy("editor", "Fans"),
            centre=gettext_lazy("Fans round the centre"),
            wings=pgettext_lazy("editor", "Two wings"),
            cross=pgettext_lazy("editor", "A cross"),
            clock=pgettext_lazy("editor", "A clock"),
        ),
        Switch("reserve_face_down", gettext_lazy("Only the top card of a reserve pile shows")),
        Switch("sinks_kings", gettext_lazy("Kings go to the bottom of their piles")),
        Switch("microsoft_deals", gettext_lazy("Deals can be asked for by Microsoft’s numbers")),
    ),
    gettext_noop("Moving"): (
        _in_words(
            "lifts",
            pgettext_lazy("editor", "What moves"),
            one_card=pgettext_lazy("editor", "One card"),
            run=pgettext_lazy("editor", "A run"),
            run_in_suit=gettext_lazy("A run in one suit"),
            group=pgettext_lazy("editor", "Any face-up cards"),
            card_or_pile=gettext_lazy("A card or a whole pile"),
            nothing=pgettext_lazy("editor", "Nothing"),
        ),
        Choice(
            "refills",
            pgettext_lazy("editor", "Spaces refill from"),
            {
                "none": Option(pgettext_lazy("editor", "Nowhere"), []),
                "reserve": Option(pgettext_lazy("editor", "The reserve"), ["r1"]),
                "waste": Option(pgettext_lazy("editor", "The waste"), ["w"]),
                "stock": Option(pgettext_lazy("editor", "The stock"), ["s"]),
                "both": Option(pgettext_lazy("editor", "Waste, then stock"), ["w", "s"]),
            },
        ),
        Choice(
            "pile_limit",
            gettext_lazy("Most cards in a pile"),
            {"none": Option(pgettext_lazy("editor", "No limit"), None)} | _numbers(1, 20),
        ),
        Switch("builds_up_too", gettext_lazy("Piles are built up as well as down")),
        Switch("wraps", gettext_lazy("Kings and Aces are neighbours")),
        Switch(
            "supermoves",
            gettext_lazy("A run moves at once if there is room to move it card by card"),
        ),
    ),
    gettext_noop("The stock"): (
        _in_words(
            "stock",
            pgettext_lazy("editor", "The stock deals"),
            none=pgettext_lazy("editor", "No stock"),
            waste=pgettext_lazy("editor", "To a waste"),
            row=pgettext_lazy("editor", "To every pile"),
            reserve=pgettext_lazy("editor", "To the reserve"),
            foundation=pgettext_lazy("editor", "To the foundation"),
            closes_up=pgettext_lazy("editor", "Into the grid"),
        ),
        _in_words(
            "deals",
            pgettext_lazy("editor", "You may deal"),
            any_time=pgettext_lazy("editor", "At any time"),
            when_no_move_is_left=gettext_lazy("When no move is left"),
            when_no_pile_is_empty=gettext_lazy("When no pile is empty"),
            never=pgettext_lazy("editor", "Never"),
        ),
        Choice(
            "redeals", gettext_lazy("Redeals of the piles"), _numbers(0, MOST_ROUNDS) | _UNLIMITED
        ),
        _in_words(
            "gathers",
            pgettext_lazy("editor", "A redeal goes"),
            pile_by_pile=pgettext_lazy("editor", "Pile by pile"),
            row_by_row=pgettext_lazy("editor", "Row by row"),
        ),
        Switch("open_stock", gettext_lazy("The stock’s top card is face up, and plays")),
        Switch("turns_itself", gettext_lazy("An empty waste takes the next card by itself")),
    ),
    gettext_noop("Winning"): (
        _in_words(
            "clears",
            pgettext_lazy("editor", "Cards leave"),
            card_by_card=pgettext_lazy("editor", "One by one"),
            run_on_top=gettext_lazy("As a suit, from the top"),
            run_anywhere=gettext_lazy("As a suit, anywhere"),
            neighbours=gettext_lazy("One rank up or down"),
            pairs=pgettext_lazy("editor", "In pairs"),
            outranked=pgettext_lazy("editor", "When outranked"),
            rows=gettext_lazy("Never: they form rows"),
        ),
        _in_words(
            "goal",
            pgettext_lazy("editor", "You win when"),
            all_home=gettext_lazy("Every card has left"),
            tableau_empty=gettext_lazy("The piles are empty"),
            aces_left=gettext_lazy("Only Aces are left"),
        ),
        Choice(
            "foundations",
            pgettext_lazy("editor", "Foundations"),
            {"usual": Option(gettext_lazy("Ace to King in suit"), [])},
            ("starts_home", "decks"),
        ),
        Choice(
            "pairs",
            pgettext_lazy("editor", "A pair"),
            {
                "none": Option(pgettext_lazy("editor", "No pairs"), None),
                "13": Option(gettext_lazy("Adds up to 13"), 13),
                "14": Option(gettext_lazy("Adds up to 14"), 14),
                **_words(same_rank=pgettext_lazy("editor", "Has one rank")),
            },
        ),
        Choice(
            "scoring",
            pgettext_lazy("editor", "Score"),
            {"none": Option(pgettext_lazy("editor", "None"), None)}
            | _words(
                standard=pgettext_lazy("editor", "Points"),
                money=pgettext_lazy("editor", "Play money"),
                run=pgettext_lazy("editor", "Longest run"),
            ),
        ),
        Switch(
            "chosen_base",
            gettext_lazy("The first card on a foundation sets where all of them start"),
        ),
        Switch("any_foundation", gettext_lazy("A finished suit takes any foundation")),
        Switch("takes_back", gettext_lazy("A card may come back from a foundation")),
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
        return _("The layout sets this.")
    if name in ("draw", "passes") and rules["stock"] != "waste":
        return _("This needs a waste.")
    return ""
