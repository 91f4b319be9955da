"""Replaying games that are written as JSON: the lines of a download, and those of a record."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import pairwise
from math import inf
from typing import Any

from solitaire.engine import (
    VARIANTS,
    Play,
    Position,
    RuleError,
    Variant,
    custom_variant,
    deal,
    from_layout,
    parse_move,
)
from solitaire.engine.notation import quote

from .errors import BadFile, json_fault

_SPACE = re.compile(r"\s*")
_OBJECTS = re.compile(r"\s*(\[\s*)?\{")


def is_json(text: str) -> bool:
    """A game file begins with a bracket too, but never with a list of objects."""
    return bool(_OBJECTS.match(text))


def json_values(text: str) -> Iterator[tuple[str, Any]]:
    """Each with its place. They may be one a line, or spread out or put in a list by `jq`."""
    decoder, line, start, end = json.JSONDecoder(), 1, 0, 0
    while (space := _SPACE.match(text, end)) and space.end() < len(text):
        line, start = line + text.count("\n", start, space.end()), space.end()
        try:
            value, end = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            raise BadFile(f"Line {error.lineno}: this is not JSON: {json_fault(error)}") from None
        except (RecursionError, ValueError):
            raise BadFile(f"Line {line}: this JSON is too deep, or a number too long") from None
        if isinstance(value, list):
            yield from ((f"Item {number}", item) for number, item in enumerate(value, 1))
        else:
            yield f"Line {line}", value


@contextmanager
def at(place: str) -> Iterator[None]:
    """Whatever is wrong in here, be it only the JSON's shape, is a BadFile that names the place."""
    try:
        yield
    except RuleError as error:
        raise BadFile(f"{place}: {error}") from None
    except KeyError as error:
        raise BadFile(f"{place}: {error} is missing") from None
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
        raise BadFile(f"{place}: a value is not of its usual kind") from None


def opening_in(stated: Mapping[str, Any]) -> Position:
    """By its seed if it has one, which must then deal its layout."""
    variant, layout = _variant_in(stated), stated["layout"]
    if stated["seed"] is None:
        opening = from_layout(variant, layout)
        return Position.of(variant, opening.layout(), stated.get("redeals_left"))
    opening = deal(variant, stated["seed"])
    if layout not in (None, opening.layout()):
        raise BadFile("its cards are not those that its seed deals")
    return opening


def replayed(opening: Position, line: Sequence[str], *, undo: bool) -> Play:
    play = Play.start(opening, undo=undo)
    for number, move in enumerate(line, 1):
        with at(f"move {number} ({quote(move)})"):
            play = play.after(parse_move(move))
    return play


def check_times(line: Sequence[str], times: Sequence[float]) -> None:
    if len(times) != len(line) or not all(a <= b < inf for a, b in pairwise([0, *times])):
        raise BadFile("its times are not one for each move, in order")


def check_downloaded(game: Mapping[str, Any]) -> Play | None:
    """A line of an `.ndjson` download. It cannot be replayed while its deal is hidden."""
    if game["layout"] is None and game["seed"] is None:
        return None
    play = replayed(opening_in(game), game["line"], undo=game["undo"])
    check_times(game["line"], game["times"])
    play = play if game["status"] == "active" else play.expired()  # if nothing else ended it
    found = {"status": play.status, "moves": play.moves, "cleared": play.position.cleared}
    require_same(game, found)
    return play


def require_same(stated: Mapping[str, Any], found: Mapping[str, Any]) -> None:
    for name, value in found.items():
        if stated[name] != value:
            said, true = json.dumps(stated[name]), json.dumps(value)
            raise BadFile(f"it has {name} {said[:300]}, but the moves give {true}")


def _variant_in(stated: Mapping[str, Any]) -> Variant:
    if stated["variant"] in VARIANTS:
        return VARIANTS[stated["variant"]]
    if not stated.get("rules"):
        raise BadFile(f"no game is called {quote(stated['variant'])}")
    return custom_variant(stated["rules"], id=stated["variant"])
