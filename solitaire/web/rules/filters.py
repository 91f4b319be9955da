"""What the catalogue can be narrowed by. Each choice follows from a game's facts."""

from bisect import bisect
from collections.abc import Callable, Mapping
from functools import lru_cache
from statistics import median
from typing import NamedTuple

from django.utils.functional import Promise
from django.utils.translation import pgettext_lazy

from solitaire.engine import Variant, deal
from solitaire.engine.cards import DECK, count_face_down
from solitaire.solver.deals.shipped import shipped_deals

LENGTHS = ("short", "medium", "long")
MOVES = (70, 120)  # the pars at which a game becomes medium, and long
CARDS = (len(DECK), len(DECK) + 1)  # likewise, the cards to clear


class Filter(NamedTuple):
    name: str  # in the page's query
    label: str | Promise
    choices: Mapping[str, str | Promise]
    choice_for: Callable[[Variant], str]


def decks(variant: Variant) -> str:
    return str(len(variant.pack) // len(DECK))


@lru_cache(512)
def length(variant: Variant) -> str:
    """By the par of its shipped deals, or if it has none by the cards that a win clears."""
    if pars := [len(each.line) for each in shipped_deals(variant.id)]:
        return LENGTHS[bisect(MOVES, median(pars))]
    tableau = sum(variant.rules[name].dealt for name in variant.tableau_piles)
    return LENGTHS[bisect(CARDS, variant.goal.to_clear(variant) or tableau)]


@lru_cache(512)
def hidden(variant: Variant) -> str:
    """A stock's cards count, since a player cannot plan with them either."""
    return "some" if any(map(count_face_down, deal(variant, "any").piles)) else "none"


FILTERS = (
    Filter(
        "decks",
        pgettext_lazy("filter of games", "Decks"),
        {
            "1": pgettext_lazy("filter of games", "One"),
            "2": pgettext_lazy("filter of games", "Two"),
        },
        decks,
    ),
    Filter(
        "length",
        pgettext_lazy("filter of games", "Length"),
        {
            "short": pgettext_lazy("filter of games", "Short"),
            "medium": pgettext_lazy("filter of games", "Medium"),
            "long": pgettext_lazy("filter of games", "Long"),
        },
        length,
    ),
    Filter(
        "hidden",
        pgettext_lazy("filter of games", "Hidden cards"),
        {
            "none": pgettext_lazy("filter of games", "None"),
            "some": pgettext_lazy("filter of games", "Some"),
        },
        hidden,
    ),
)


def passes(variant: Variant, chosen: Mapping[str, str]) -> bool:
    return all(chosen.get(each.name) in (None, "", each.choice_for(variant)) for each in FILTERS)
