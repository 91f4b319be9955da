"""A position in JSON: the API's own layout, or a deal as Solvitaire and lonelybot write it."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

from solitaire.engine import BadLayout, Position, Variant, from_layout, parse_card
from solitaire.engine.cards import RANKS, Pile, face_down
from solitaire.engine.notation import quote
from solitaire.engine.sentences import Sentence

from .absent_cards import homes_of, with_foundations
from .errors import json_fault
from .foundations import foundations_for, has_one_foundation
from .shaped_tableaus import row_sizes
from .text import TextLine

_NO_LAYOUT = Sentence("This JSON is not a layout: give each pile a list of cards")
_TABLEAU, _ROWS = "tableau piles", "sequences"
_KEYS = (_TABLEAU, _ROWS, "stock", "waste", "reserve", "cells", "foundations", "foundation", "hole")


def read_layout(variant: Variant, layout: object) -> Position:
    """The position in either kind of JSON, once it is parsed. Raises BadLayout."""
    if isinstance(layout, dict) and (_TABLEAU in layout or _ROWS in layout):
        layout = _from_solvitaire(variant, layout)
    return from_layout(variant, layout)


def read_json(lines: list[TextLine], too_much: Sentence = _NO_LAYOUT) -> object:
    try:
        return json.loads("\n".join(line.text for line in lines), object_pairs_hook=_no_repeats)
    except json.JSONDecodeError as error:
        raise lines[error.lineno - 1].refused(
            "this is not JSON: {cause}", cause=json_fault(error)
        ) from None
    except BadLayout:
        raise
    except (RecursionError, ValueError):  # nested too deep, or a number too long
        raise BadLayout(too_much) from None


def _no_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    for name, count in Counter(name for name, _ in pairs).items():
        if count > 1:
            raise BadLayout.saying("{text} is given twice", text=quote(name))
    return dict(pairs)


def _from_solvitaire(variant: Variant, deal: dict[str, Any]) -> dict[str, Pile]:
    """Its piles are bottom first, as ours are, so the stock's last card is the next."""
    for key in deal:
        if key not in _KEYS:
            raise BadLayout.saying(
                "{text} is not a part of a deal: {choices}",
                text=quote(key),
                choices=", ".join(_KEYS),
            )
    tableau, wanted = _tableau(variant, deal), len(variant.tableau_piles)
    if len(tableau) != wanted:
        raise BadLayout.saying(
            "{game} has {count} piles, but the board has {given}",
            game=variant.local_name,
            count=wanted,
            given=len(tableau),
        )
    piles = {
        name: _pile(cards, _hides(variant, variant.tableau_piles))
        for name, cards in zip(variant.tableau_piles, tableau, strict=True)
    }
    for key, names in (
        ("stock", ["s"] * ("s" in variant.piles)),
        ("waste", ["w"] * ("w" in variant.piles)),
        ("reserve", variant.reserve_piles),
        ("cells", variant.cell_piles),
    ):
        if key in deal:
            piles |= _spread(variant, key, names, _list(deal[key]))
    homes = [*_list(deal.get("foundations", [])), *_list(deal.get("foundation", []))]
    if "hole" in deal:
        if not has_one_foundation(variant):
            raise BadLayout.saying("{game} has no hole", game=variant.local_name)
        homes.append(deal["hole"])
    return piles | _foundations(variant, homes) if homes else with_foundations(variant, piles)


def _tableau(variant: Variant, deal: dict[str, Any]) -> list[Any]:
    """Gaps comes as rows, in which "" is a gap."""
    if _ROWS not in deal:
        return _list(deal[_TABLEAU])
    rows = [_list(row) for row in _list(deal[_ROWS])]
    if deal.get(_TABLEAU) or tuple(map(len, rows)) != row_sizes(variant):
        raise BadLayout.saying(
            "These {label} are not the rows of {game}", label=_ROWS, game=variant.local_name
        )
    return [[] if card == "" else [card] for row in rows for card in row]


def _foundations(variant: Variant, homes: list[Any]) -> dict[str, Pile]:
    """From a list of piles, or from one list of all their cards."""
    if all(isinstance(each, str) for each in homes):
        cards = _pile(homes)
        if has_one_foundation(variant):
            return {"f1": cards}
        if found := homes_of(variant, Counter(cards)):
            return found
    filled = [pile for pile in map(_pile, homes) if pile]
    firsts = [(pile[-1], pile[0]) for pile in filled]
    return dict(zip(foundations_for(variant, firsts, variant.clearing.starts), filled, strict=True))


def _hides(variant: Variant, names: Sequence[str]) -> bool:
    return any(variant.rules[name].dealt_face_down for name in names)


def _spread(variant: Variant, key: str, names: Sequence[str], cards: list[Any]) -> dict[str, Pile]:
    """All of the cards on the one pile, or a card on each, where "" is an empty place."""
    if len(names) == 1:
        return {names[0]: _pile(cards, _hides(variant, names))}
    if any(cards) and not names:
        # Translators: {label} is a word from the pasted text, such as “stock”.
        raise BadLayout.saying("{game} has no {label}", game=variant.local_name, label=key)
    if any(cards[len(names) :]):
        raise BadLayout.saying(
            "{game} has room for {count} cards in its {label}",
            game=variant.local_name,
            count=len(names),
            label=key,
        )
    return {name: _pile([card]) for name, card in zip(names, cards, strict=False) if card != ""}


def _list(value: object) -> list[Any]:
    if not isinstance(value, list):
        raise BadLayout.saying(
            "{text} is not a list: give each pile a list of cards", text=quote(value)
        )
    return value


def _pile(cards: object, hides: bool = False) -> Pile:
    """A suit in lower case is face down, in a game that has such cards."""
    return tuple(
        face_down(_card(word)) if hides and str(word)[-1:].islower() else _card(word)
        for word in _list(cards)
    )


def _card(word: object) -> str:
    """Solvitaire also counts the ranks from 1 to 13."""
    if isinstance(word, str) and (counted := re.fullmatch(r"(1[1-3]?)([^0-9])", word)):
        word = RANKS[int(counted[1]) - 1] + counted[2]
    return parse_card(word)
