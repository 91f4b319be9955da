"""The games. A released row never changes: other rules get another id."""

import copyreg
from dataclasses import replace
from typing import Any

from .variant import Builds, Clears, Deals, Fills, Lifts, Stock, Variant


def _like(game: Variant, id: str, name: str, **changes: Any) -> Variant:
    """Another rule set of a game."""
    return replace(game, id=id, name=name, family=game.id, notes=(), **changes)


_SHUTTLES = (
    '"No move is left" ignores shuttles, because they never run out and would block the deal for '
    "ever. A shuttle moves cards that already lie on a card that they build on, or a whole pile "
    "into an empty one."
)

_UKRAINIAN = Variant(
    id="ukrainian",
    name="Ukrainian",
    tableau=(7, 7, 7, 7, 8, 8, 8),
    face_down=(0, 1, 2, 3, 4, 5, 6),
    builds=Builds.IN_SUIT,
    lifts=Lifts.GROUP,
    fills=Fills.KING,
    clears=Clears.RUN_ANYWHERE,
)
_USK = Variant(
    id="usk",
    name="Usk",
    tableau=(8, 8, 8, 7, 6, 5, 4, 3, 2, 1),
    builds=Builds.ALTERNATE_COLOURS,
    lifts=Lifts.RUN,
    fills=Fills.KING,
    redeals=1,
    deals=Deals.WHEN_NO_MOVE_IS_LEFT,
    notes=(
        "The redeal does not shuffle, so a deal is the same puzzle for everyone to its end.",
        "There are ten piles. One published description has eight, but they hold only 47 cards; "
        "PySolFC and Pretty Good Solitaire have the missing piles of three and two.",
        _SHUTTLES,
    ),
)
_YUKONIC_PLAGUE = Variant(
    id="yukonic-plague",
    name="Yukonic Plague",
    tableau=(6, 6, 6, 6, 6, 6, 3),
    face_down=(2, 2, 2, 2, 2, 2, 0),
    builds=Builds.ALTERNATE_COLOURS,
    lifts=Lifts.GROUP,
    fills=Fills.KING,
    reserve=(13,),
    notes=(
        "Only the top card of the reserve plays, as in PySolFC: freeing it is the point.",
        "The description that this game follows places only 28 cards. The other 24 go face up, "
        "four on each of the first six piles, as they do in Yukon.",
    ),
)
_QUEEN_VICTORIA = Variant(
    id="queen-victoria",
    name="Queen Victoria",
    decks=2,
    tableau=(1, 2, 3, 4, 5, 6, 7, 8, 9),
    builds=Builds.ALTERNATE_COLOURS,
    lifts=Lifts.RUN,
    fills=Fills.ANYTHING,
    stock=Stock.ROW,
    deals=Deals.WHEN_NO_MOVE_IS_LEFT,
    notes=(_SHUTTLES,),
)
_LASKER = Variant(
    id="lasker",
    name="Lasker",
    tableau=(6, 6, 5, 5, 5, 5, 5, 5, 5, 5),
    builds=Builds.IN_SUIT,
    lifts=Lifts.ONE_CARD,
    fills=Fills.NOTHING,
    chosen_base=True,
    notes=(
        "Tableau moves are allowed before a base rank is chosen, and a King does not go on an "
        "Ace. The published rules forbid no early move, and wrap only the foundations.",
    ),
)
_FREECELL = Variant(
    id="freecell",
    name="FreeCell",
    tableau=(7, 7, 7, 7, 6, 6, 6, 6),
    builds=Builds.ALTERNATE_COLOURS,
    lifts=Lifts.RUN,
    fills=Fills.ANYTHING,
    cells=4,
    microsoft_deals=True,
)
_KLONDIKE = Variant(
    id="klondike",
    name="Klondike",
    tableau=(1, 2, 3, 4, 5, 6, 7),
    face_down=(0, 1, 2, 3, 4, 5, 6),
    builds=Builds.ALTERNATE_COLOURS,
    lifts=Lifts.RUN,
    fills=Fills.KING,
    stock=Stock.WASTE,
    takes_back=True,
)
_SPIDER = Variant(
    id="spider",
    name="Spider",
    decks=2,
    tableau=(6, 5, 5, 6, 5, 5, 6, 5, 5, 6),
    face_down=(5, 4, 4, 5, 4, 4, 5, 4, 4, 5),
    builds=Builds.ANY_SUIT,
    lifts=Lifts.RUN_IN_SUIT,
    fills=Fills.ANYTHING,
    clears=Clears.RUN_ON_TOP,
    any_foundation=True,
    stock=Stock.ROW,
    deals=Deals.WHEN_NO_PILE_IS_EMPTY,
)
_YUKON = Variant(
    id="yukon",
    name="Yukon",
    tableau=(1, 6, 7, 8, 9, 10, 11),
    face_down=(0, 1, 2, 3, 4, 5, 6),
    builds=Builds.ALTERNATE_COLOURS,
    lifts=Lifts.GROUP,
    fills=Fills.KING,
)

_ROWS = (
    _UKRAINIAN,
    _like(_UKRAINIAN, "ukrainian-wrap", "Ukrainian Wrap", wraps=True),
    _like(
        _UKRAINIAN,
        "ukrainian-classic",
        "Ukrainian Classic",
        tableau=(1, 6, 7, 8, 9, 10, 11),
        clears=Clears.RUN_ON_TOP,
    ),
    _USK,
    _like(_USK, "usk-relaxed", "Usk Relaxed", deals=Deals.ANY_TIME),
    _YUKONIC_PLAGUE,
    _like(
        _YUKONIC_PLAGUE,
        "yukonic-plague-classic",
        "Yukonic Plague Classic",
        tableau=(1, 4, 5, 6, 7, 8, 8),
        face_down=(0, 2, 2, 2, 2, 2, 2),
    ),
    _QUEEN_VICTORIA,
    _like(
        _QUEEN_VICTORIA, "queen-victoria-relaxed", "Queen Victoria Relaxed", deals=Deals.ANY_TIME
    ),
    _like(
        _QUEEN_VICTORIA,
        "queen-victoria-classic",
        "Queen Victoria Classic",
        decks=1,
        reserve=(1,) * 7,
        stock=Stock.NONE,
        deals=Deals.ANY_TIME,
    ),
    _LASKER,
    _like(
        _LASKER,
        "lasker-classic",
        "Lasker Classic",
        lifts=Lifts.RUN,
        fills=Fills.ANYTHING,
        wraps=True,
        builds_up_too=True,
    ),
    _FREECELL,
    _KLONDIKE,
    _like(_KLONDIKE, "klondike-3", "Klondike Draw Three", draw=3),
    _SPIDER,
    _like(_SPIDER, "spider-2", "Spider Two Suits", suits="CH"),
    _like(_SPIDER, "spider-1", "Spider One Suit", suits="C"),
    _YUKON,
    replace(_YUKON, id="russian", name="Russian", builds=Builds.IN_SUIT),
)

VARIANTS: dict[str, Variant] = {variant.id: variant for variant in _ROWS}


def find_variant(text: str) -> Variant | None:
    """The variant with this id or name, however it is capitalised or spaced."""
    wanted = _letters(text)
    for variant in VARIANTS.values():
        if wanted in (_letters(variant.id), _letters(variant.name)):
            return variant
    return None


def _letters(text: str) -> str:
    return "".join(letter for letter in text.lower() if letter not in " \t\r\n-–_")


def _by_id(id: str) -> Variant:
    return VARIANTS[id]


# Positions travel to and from child processes. Left alone, pickle would copy their variant.
copyreg.pickle(Variant, lambda variant: (_by_id, (variant.id,)))
