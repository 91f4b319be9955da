"""What a player's edits make of a game. Each is taken in turn, and other fields give way to it.

Only the engine says whether fields agree. This module knows what to try when they do not.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from solitaire.engine import BadDefinition, Variant, custom_variant

from .controls import Control, Unreadable
from .piles import as_a_grid, cards_left, fitted_to_the_pack, with_piles, with_sizes
from .rules import DEFAULTS, Rules, rules_of, without_defaults

# What a field becomes when the engine finds it in an edit's way. Those left out make a game
# what it is, so the edit is refused instead.
_KEPT = ("decks", "tableau", "covers", "columns", "reserve", "cells", "builds", "clears")
GIVES_WAY = {name: value for name, value in DEFAULTS.items() if name not in _KEPT} | {
    "lifts": "one_card",
    "fills": "anything",
    "stock": "waste",
}
# In a pyramid or a grid, each card keeps its place.
_UNMOVED: Rules = dict.fromkeys(("builds", "lifts", "fills"), "nothing")


class Fault(NamedTuple):
    control: str  # the edit from which on the rules have been refused
    field: str
    cause: str


class Draft(NamedTuple):
    rules: Rules
    variant: Variant  # of the latest rules that were accepted
    fault: Fault | None = None


def drafts(origin: Variant, edits: Iterable[tuple[Control, str]]) -> Iterator[Draft]:
    """The game as it was, and then after each edit."""
    yield (draft := Draft(rules_of(origin), origin))
    unread = None
    for control, text in edits:
        try:
            draft = _edited(draft, control.name, control.read(text))
        except Unreadable as cause:
            unread = Fault(control.name, control.name, str(cause))
        yield draft._replace(fault=unread or draft.fault)


def _edited(draft: Draft, name: str, values: Rules) -> Draft:
    rules = _with_values(draft.rules, name, values)
    rules |= _implied(name, rules)
    while True:
        if name != "tableau":
            rules = fitted_to_the_pack(rules)
        try:
            return Draft(rules, custom_variant(without_defaults(rules)))
        except BadDefinition as refusal:
            field = refusal.field
            if field in values or rules.get(field) == GIVES_WAY.get(field, rules.get(field)):
                since = draft.fault.control if draft.fault else name
                return Draft(rules, draft.variant, Fault(since, field, refusal.cause))
            rules = rules | {field: GIVES_WAY[field]}


def _with_values(rules: Rules, name: str, values: Rules) -> Rules:
    if name == "piles":
        return with_piles(rules, values[name])
    if name == "tableau":
        return with_sizes(rules, values[name])
    return rules | values


def _implied(name: str, rules: Rules) -> Rules:
    """What a player who makes this edit surely wants as well."""
    value, by_card = rules.get(name), rules["clears"] == "card_by_card"
    match name:
        case "tableau" if cards_left(rules) == 0:
            return {"stock": "none"}
        case "cells":
            return {"cells_dealt": min(rules["cells_dealt"], rules["cells"])}
        case "cells_dealt":
            return {"cells": max(rules["cells_dealt"], rules["cells"])}
        case "builds" | "fills" if value != "nothing" and rules["lifts"] == "nothing":
            return {} if by_card and rules["builds"] == "any_card" else {"lifts": "one_card"}
        case "builds" if rules["lifts"] == "run_in_suit" and by_card:
            return {"lifts": "run"} if value in ("alternate_colours", "other_suit") else {}
        case "covers" if value:
            return _UNMOVED | {"refills": [], "columns": None}
        case "columns" if value and rules["clears"] != "rows":
            return _UNMOVED | {"covers": {}} | as_a_grid(rules)
    return _implied_for_clearing(name, rules)


def _implied_for_clearing(name: str, rules: Rules) -> Rules:
    value, by_card = rules.get(name), rules["clears"] == "card_by_card"
    match name:
        case "clears" if value == "pairs":
            return {"pairs": rules["pairs"] or 13}
        case "clears" if value == "outranked":
            return {"goal": "aces_left"}
        case "pairs" if value:
            return {"clears": "pairs"}
        case "starts_home" if isinstance(value, str) and by_card:
            return {"chosen_base": True, "foundations": []}
        case "suits" if value != DEFAULTS["suits"] and not by_card:
            return {"any_foundation": True}
    return {}
