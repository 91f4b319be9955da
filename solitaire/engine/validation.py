"""From plain JSON to a `Definition`: each field's kind and limits, then their agreement."""

from collections.abc import Callable, Iterable, Mapping
from enum import EnumType
from typing import Any, get_type_hints

from .cards import DECK, RANKS, SUITS
from .contradictions import check_agreement
from .definition import UNLIMITED, Definition
from .errors import BadDefinition
from .notation import quote
from .sentences import N_, Sentence

MOST_CARDS = 104
MOST_PILES = 52
MOST_SIDE_PILES = 16
MOST_ROUNDS = 9

NO_SUCH_CHOICE = Sentence("That is not one of the choices.")

# A reader returns the value as a `Definition` holds it, or raises ValueError with a cause for a
# player, and perhaps with how the field is spelt in JSON.
Reader = Callable[[Any], Any]


def read_definition(fields: Mapping[str, object]) -> Definition:
    """Raises BadDefinition, with the field and the cause."""
    if unknown := [name for name in fields if name not in _READERS]:
        raise BadDefinition(quote(unknown[0]).strip("'"), Sentence("No rule has that name."))
    values = {
        name: read_field(name, _READERS[name], value)
        for name, value in {"tableau": (), **fields}.items()
        if not (value is None and name in _OPTIONAL)
    }
    definition = Definition(**values)
    check_agreement(definition)
    return definition


def read_field(name: str, reader: Reader, value: object) -> Any:
    try:
        return reader(value)
    except ValueError as refusal:
        raise BadDefinition(name, *refusal.args) from None


def one_of(
    choices: Iterable[str], cause: Sentence = NO_SUCH_CHOICE, spelling: Sentence | None = None
) -> Reader:
    known = {choice: choice for choice in choices}

    def read(value: object) -> str:
        if not isinstance(value, str) or value not in known:
            listed = Sentence("Write one of these: {choices}.", choices=", ".join(known))
            raise ValueError(cause, spelling or listed)
        return known[value]

    return read


def _number(
    least: int, most: int, template: str = N_("Choose a whole number from {least} to {most}.")
) -> Reader:
    cause = Sentence(template, least=least, most=most, count=most)

    def read(value: object) -> int:
        if type(value) is not int:
            raise ValueError(cause, Sentence("Write digits, with no quotes or point."))
        if not least <= value <= most:
            raise ValueError(cause)
        return value

    return read


def _flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise ValueError(Sentence("This is either on or off."), Sentence("Write true or false."))
    return value


def _word_or(words: Iterable[str], other: Reader) -> Reader:
    def read(value: object) -> object:
        if isinstance(value, str) and value in words:
            return value
        try:
            return other(value)
        except ValueError as refusal:
            word, *others = words
            also = Sentence("It may also be {word}.", word=word)
            if others:
                also = Sentence("It may also be {word} or {other}.", word=word, other=others[0])
            raise ValueError(*refusal.args, also) from None

    return read


def _list(item: Reader, most: int, too_many: str) -> Reader:
    def read(value: object) -> tuple[object, ...]:
        if not isinstance(value, list | tuple):
            raise ValueError(Sentence("This must be a list."))
        if len(value) > most:
            raise ValueError(Sentence(too_many, count=most))
        return tuple(map(item, value))

    return read


def _object(readers: Mapping[str, Reader], cause: Sentence, example: str) -> Reader:
    def read(value: object) -> dict[str, object]:
        if not isinstance(value, dict) or not value.keys() <= readers.keys():
            raise ValueError(cause, Sentence("Write an object such as {example}.", example=example))
        return {key: readers[key](each) for key, each in value.items()}

    return read


def _suits(value: object) -> str:
    known = isinstance(value, str) and len(set(value) & set(SUITS)) == len(value) in (1, 2, 4)
    if not known:
        raise ValueError(
            Sentence("Choose one, two or four suits."), Sentence("Write their letters, from CDHS.")
        )
    return "".join(sorted(str(value)))


def _covers(value: object) -> dict[str, tuple[str, ...]]:
    """In the piles' order, so that a game's shape does not depend on how its JSON was stored."""
    given = _COVERS(value)
    return {
        top: tuple(sorted(set(given[top]), key=_TABLEAU.index))
        for top in _TABLEAU
        if given.get(top)
    }


_OPTIONAL = ("columns", "pile_limit", "pairs")  # null is their default
_TABLEAU = [f"t{number}" for number in range(1, MOST_PILES + 1)]
_PLACE = one_of(
    _TABLEAU,
    Sentence("A card can lie only on cards of the tableau."),
    Sentence("Write t1, t2 and so on."),
)
_COVERS = _object(
    dict.fromkeys(_TABLEAU, _list(_PLACE, 4, N_("A card can lie on at most {count} others."))),
    Sentence("Say which cards of the tableau each card lies on."),
    '{"t2": ["t1"]}',
)
_SOURCE = one_of(
    ["s", "w", *(f"r{number}" for number in range(1, MOST_SIDE_PILES + 1))],
    Sentence("A space can be filled from the stock, the waste or a reserve pile."),
    Sentence("Write s, w, r1, r2 and so on."),
)
_FOUNDATION = _object(
    {
        "suit": one_of(SUITS, Sentence("That is not a suit.")),
        "from": one_of(RANKS, Sentence("That is not a rank.")),
        "step": _number(
            -12, 12, N_("A foundation goes up or down by at most {count} ranks at a time.")
        ),
        "cards": _number(1, 13, N_("A foundation holds from {least} to {count} cards.")),
    },
    Sentence("A foundation has only a suit, a first rank, a step and a number of cards."),
    '{"suit": "H", "from": "A", "step": 1, "cards": 13}',
)
_CARD = one_of(
    DECK, Sentence("That is not a card."), Sentence("Write its rank and its suit, as in AS or TH.")
)
_PILE_SIZE = N_("A pile has from {least} to {count} cards.")
_MOST_PILES = N_("There can be at most {count} piles.")
_ROUNDS = N_("Choose from {least} to {most}, or no limit.")

_TYPES = get_type_hints(Definition)

_READERS: dict[str, Reader] = {
    **{name: _flag for name, kind in _TYPES.items() if kind is bool},
    **{name: one_of(kind) for name, kind in _TYPES.items() if isinstance(kind, EnumType)},
    "decks": _number(1, MOST_CARDS // 52, N_("A game has one deck or two.")),
    "suits": _suits,
    "tableau": _list(_number(0, MOST_CARDS, _PILE_SIZE), MOST_PILES, _MOST_PILES),
    "face_down": _list(_number(0, MOST_CARDS, _PILE_SIZE), MOST_PILES, _MOST_PILES),
    "covers": _covers,
    "columns": _number(2, 13),
    "reserve": _list(_number(1, MOST_CARDS, _PILE_SIZE), MOST_SIDE_PILES, _MOST_PILES),
    "cells": _number(0, MOST_SIDE_PILES),
    "cells_dealt": _number(0, MOST_SIDE_PILES),
    "starts_home": _word_or(
        ["first_card", "first_rank"],
        _list(_CARD, MOST_SIDE_PILES, N_("At most {count} cards can start on the foundations.")),
    ),
    "refills": _list(_SOURCE, 3, N_("Spaces can be filled from at most {count} piles.")),
    "pile_limit": _number(1, MOST_CARDS),
    "foundations": _list(
        _FOUNDATION, MOST_SIDE_PILES, N_("There can be at most {count} foundations.")
    ),
    "pairs": _word_or(
        ["same_rank"], _number(13, 14, N_("A pair makes {least} or {most}, or is of one rank."))
    ),
    "draw": _number(1, 5),
    "passes": _word_or([UNLIMITED], _number(1, MOST_ROUNDS, _ROUNDS)),
    "redeals": _word_or([UNLIMITED], _number(0, MOST_ROUNDS, _ROUNDS)),
}
