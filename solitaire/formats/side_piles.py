"""The labelled lines of a board: all but its tableau."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from solitaire.engine import BadLayout, Variant
from solitaire.engine.cards import Pile
from solitaire.engine.notation import quote
from solitaire.engine.sentences import N_, Sentence

from .card_spellings import read_cards
from .foundations import has_one_foundation, has_unusual_foundations, read_whole_foundation
from .line_labels import LABELS, content_of, label_of
from .tableau_lines import blaming, is_gap
from .text import TextLine

EMPTY = "-"


class Side(NamedTuple):
    piles: dict[str, Pile]
    places: dict[str, TextLine]
    home: TextLine | None  # a line of foundations, which is read once the other cards are known
    redeals_left: int


def read_side(variant: Variant, lines: list[TextLine]) -> Side:
    labelled = _by_label(variant, lines)
    (redeals,) = labelled.pop("Redeals", [None])
    is_one_line = len(labelled.get("Foundations", ())) == 1
    home = labelled.pop("Foundations")[0] if is_one_line else None
    piles: dict[str, Pile] = {}
    places: dict[str, TextLine] = {}
    for label, group in labelled.items():
        names = _piles_of(variant, label)
        for place, line in enumerate(group):
            with blaming(line):
                if 1 < len(group) < len(names):
                    raise BadLayout(_line_each(variant, label))
                own = names[place : place + 1] if group[1:] else names
                found = _read_piles(variant, label, own, content_of(line))
            piles |= found
            places |= dict.fromkeys(found, line)
    return Side(piles, places, home, _read_redeals(variant, redeals))


def has_reserve_slots(variant: Variant) -> bool:
    return {variant.rules[name].holds for name in variant.reserve_piles} == {1}


def _by_label(variant: Variant, lines: list[TextLine]) -> dict[str, Sequence[TextLine]]:
    found: dict[str, Sequence[TextLine]] = {}
    for line in lines:
        if (written := label_of(line) or "") not in LABELS:
            known = ", ".join(dict.fromkeys(LABELS.values()))
            raise line.refused(
                "{text} is not one of a board's labels: {choices}",
                text=quote(written),
                choices=known,
            )
        label = LABELS[written]
        if label == "Freecells" and has_reserve_slots(variant) and not variant.cell_piles:
            label = "Reserve"  # PySolFC writes any such row as cells
        if label == "Waste" and has_one_foundation(variant) and "w" not in variant.piles:
            label = "Foundations"  # as players of Golf call it
        found[label] = [*found.get(label, ()), line]
        line_each = {
            "Reserve": not has_reserve_slots(variant),
            "Foundations": has_unusual_foundations(variant),
        }
        if len(found[label]) > max(len(_piles_of(variant, label)) * line_each.get(label, 0), 1):
            raise line.refused("this is one {label}: line too many", label=label)
    return found


def _piles_of(variant: Variant, label: str) -> list[str]:
    letter = {"Foundations": "f", "Freecells": "c", "Reserve": "r", "Talon": "s", "Waste": "w"}
    return [name for name in variant.piles if name[0] == letter.get(label)]


def _line_each(variant: Variant, label: str) -> Sentence:
    count = len(_piles_of(variant, label))
    # Translators: “{label}:” is how a line of the pasted text begins, such as “Reserve:”.
    text = N_("{game} needs {count} {label}: lines, one for each pile, with - if it is empty")
    return Sentence(text, game=variant.local_name, count=count, label=label)


def _read_piles(variant: Variant, label: str, names: list[str], text: str) -> dict[str, Pile]:
    words = text.split()
    if names and (label == "Freecells" or (label == "Reserve" and has_reserve_slots(variant))):
        return _read_slots(names, text)
    if all(map(is_gap, words)):
        return dict.fromkeys(names, ())
    if not names:
        raise BadLayout.saying(
            "{game} has no {label}", game=variant.local_name, label=label.lower()
        )
    if label == "Foundations":
        return {names[0]: read_whole_foundation(text)}
    if len(names) == len(words) > 1:  # piles that can grow, while each has one card
        return _read_slots(names, text)
    if names[1:]:
        raise BadLayout(_line_each(variant, label))
    cards = read_cards(words)
    return {names[0]: cards[::-1] if label == "Talon" else cards}


def _read_redeals(variant: Variant, line: TextLine | None) -> int:
    if line is None:
        return variant.redeals
    if not variant.redeals:
        raise line.refused("{game} has no redeals to count", game=variant.local_name)
    if (left := content_of(line).strip()) not in map(str, range(variant.redeals + 1)):
        raise line.refused(
            "{game} has from 0 to {count} redeals left, not {text}",
            game=variant.local_name,
            count=variant.redeals,
            text=quote(left),
        )
    return int(left)


def _read_slots(names: Sequence[str], text: str) -> dict[str, Pile]:
    """A row of piles that hold one card each."""
    words, text = text.split(), text.rstrip()
    # fc-solve prints cells in columns four wide, and leaves an empty one blank.
    if len(text) <= 4 * len(names) and re.fullmatch(r"( {4}| [ 1]\S\S)+", text):
        words = [text[i : i + 4].strip() or EMPTY for i in range(0, len(text), 4)]
    slots = [card for word in words for card in ([""] if is_gap(word) else read_cards([word]))]
    if len(slots) > len(names):
        raise BadLayout.saying(
            "there is room for {count} cards here, not {given}", count=len(names), given=len(slots)
        )
    return {name: (card,) for name, card in zip(names, slots, strict=False) if card}
