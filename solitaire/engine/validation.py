"""From plain JSON to a `Definition`: each field's kind and limits, then their agreement."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from .cards import DECK, RANKS, SUITS
from .contradictions import contradictions
from .definition import (
    UNLIMITED,
    Builds,
    Clears,
    Deals,
    Definition,
    Fills,
    Gathers,
    Goal,
    Lifts,
    Stock,
)
from .errors import BadDefinition
from .notation import quote

MOST_CARDS = 104
MOST_PILES = 52
MOST_SIDE_PILES = 16
MOST_ROUNDS = 9

# A reader returns the value as a `Definition` holds it, or raises ValueError with what it wanted.
Reader = Callable[[Any], Any]


def read_definition(fields: Mapping[str, object]) -> Definition:
    """Raises BadDefinition, with the field and the cause."""
    values = {}
    for name, value in {"tableau": None, **fields}.items():
        if name not in _READERS:
            raise BadDefinition(quote(name), "no rule has that name")
        if value is None and name in _OPTIONAL:
            continue
        try:
            values[name] = _READERS[name](value)
        except ValueError as wanted:
            raise BadDefinition(name, f"it must be {wanted}") from None
    definition = Definition(**values)
    if fault := next(contradictions(definition), None):
        raise BadDefinition(*fault)
    return definition


def _number(least: int, most: int) -> Reader:
    def read(value: object) -> int:
        if type(value) is not int or not least <= value <= most:
            raise ValueError(f"a whole number from {least} to {most}")
        return value

    return read


def _flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise ValueError("true or false")
    return value


def _one_of(choices: Iterable[str], wanted: str = "") -> Reader:
    known = {choice: choice for choice in choices}

    def read(value: object) -> str:
        if not isinstance(value, str) or value not in known:
            raise ValueError(wanted or " or ".join(known))
        return known[value]

    return read


def _either(one: Reader, other: Reader) -> Reader:
    def read(value: object) -> object:
        try:
            return one(value)
        except ValueError as first:
            try:
                return other(value)
            except ValueError as second:
                raise ValueError(f"{first}, or {second}") from None

    return read


def _list(item: Reader, most: int) -> Reader:
    def read(value: object) -> tuple[object, ...]:
        if not isinstance(value, list | tuple) or len(value) > most:
            raise ValueError(f"a list of at most {most} entries")
        try:
            return tuple(map(item, value))
        except ValueError as wanted:
            raise ValueError(f"a list in which each entry is {wanted}") from None

    return read


def _object(readers: Mapping[str, Reader], keys: str) -> Reader:
    def read(value: object) -> dict[str, object]:
        if not isinstance(value, dict) or not value.keys() <= readers.keys():
            raise ValueError(f"an object whose keys are {keys}")
        try:
            return {key: readers[key](each) for key, each in value.items()}
        except ValueError as wanted:
            raise ValueError(f"an object with a value that is {wanted}") from None

    return read


def _suits(value: object) -> str:
    known = isinstance(value, str) and len(set(value) & set(SUITS)) == len(value) in (1, 2, 4)
    if not known:
        raise ValueError("one, two or four of CDHS")
    return "".join(sorted(str(value)))


def _covers(value: object) -> dict[str, tuple[str, ...]]:
    """In the piles' order, so that a game's shape does not depend on how its JSON was stored."""
    given = _object(dict.fromkeys(_TABLEAU, _BENEATH), "tableau piles")(value)
    return {
        top: tuple(sorted(set(given[top]), key=_TABLEAU.index))
        for top in _TABLEAU
        if given.get(top)
    }


_OPTIONAL = ("columns", "pile_limit", "pairs")  # null is their default
_TABLEAU = [f"t{number}" for number in range(1, MOST_PILES + 1)]
_BENEATH = _list(_one_of(_TABLEAU, "a tableau pile, such as t1"), 4)
_SOURCES = ["s", "w", *(f"r{number}" for number in range(1, MOST_SIDE_PILES + 1))]
_FOUNDATION = {
    "suit": _one_of(SUITS),
    "from": _one_of(RANKS, "a rank, such as A or T"),
    "step": _number(-12, 12),
    "cards": _number(1, 13),
}

_READERS: dict[str, Reader] = {
    "decks": _number(1, MOST_CARDS // 52),
    "suits": _suits,
    "tableau": _list(_number(0, MOST_CARDS), MOST_PILES),
    "face_down": _list(_number(0, MOST_CARDS), MOST_PILES),
    "covers": _covers,
    "columns": _number(2, 13),
    "reserve": _list(_number(1, MOST_CARDS), MOST_SIDE_PILES),
    "reserve_face_down": _flag,
    "cells": _number(0, MOST_SIDE_PILES),
    "cells_dealt": _number(0, MOST_SIDE_PILES),
    "starts_home": _either(
        _one_of(["first_card", "first_rank"]),
        _list(_one_of(DECK, "a card, such as AS"), MOST_SIDE_PILES),
    ),
    "sinks_kings": _flag,
    "microsoft_deals": _flag,
    "builds": _one_of(Builds),
    "builds_up_too": _flag,
    "wraps": _flag,
    "lifts": _one_of(Lifts),
    "supermoves": _flag,
    "fills": _one_of(Fills),
    "refills": _list(_one_of(_SOURCES, "s, w or a reserve pile"), 3),
    "pile_limit": _number(1, MOST_CARDS),
    "clears": _one_of(Clears),
    "foundations": _list(_object(_FOUNDATION, "suit, from, step or cards"), MOST_SIDE_PILES),
    "chosen_base": _flag,
    "any_foundation": _flag,
    "takes_back": _flag,
    "pairs": _either(_number(13, 14), _one_of(["same_rank"])),
    "goal": _one_of(Goal),
    "stock": _one_of(Stock),
    "draw": _number(1, 5),
    "passes": _either(_number(1, MOST_ROUNDS), _one_of([UNLIMITED])),
    "open_stock": _flag,
    "turns_itself": _flag,
    "deals": _one_of(Deals),
    "redeals": _either(_number(0, MOST_ROUNDS), _one_of([UNLIMITED])),
    "gathers": _one_of(Gathers),
}
