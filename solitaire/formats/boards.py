"""A position as fc-solve and PySolFC write it: a pile to a line, top card last."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from solitaire.engine import BadLayout, Position, Variant, from_layout, parse_card
from solitaire.engine.cards import Card, Pile, face_up, is_face_down
from solitaire.engine.notation import quote

from .foundations import read_foundations, write_foundations
from .text import TextLine, read_lines

LABELS = {
    "foundations": "Foundations",
    "founds": "Foundations",
    "freecells": "Freecells",
    "fc": "Freecells",
    "reserve": "Reserve",
    "talon": "Talon",
    "stock": "Talon",
    "waste": "Waste",
}
MOST_CHARACTERS, MOST_LINES = 16_000, 500  # two packs as indented JSON take a quarter of each
_EMPTY = "-"
_UNSEEN = "<??>"


def read_board(variant: Variant, data: bytes | str) -> Position:
    """The position in board text, or in a JSON layout. Raises BadLayout."""
    if len(data) > MOST_CHARACTERS * (1 if isinstance(data, str) else 4):
        raise BadLayout(f"This is too long: a board has at most {MOST_CHARACTERS:,} characters")
    return board_from_lines(variant, read_lines(data, BadLayout, MOST_LINES))


def board_from_lines(variant: Variant, lines: list[TextLine]) -> Position:
    written = [line for line in lines if line.words]
    if not written:
        raise BadLayout("The board is empty: write each pile on a line, top card last")
    if written[0].words[0].startswith("{"):
        return from_layout(variant, _read_json(lines))

    piles: dict[str, Pile] = {}
    places: dict[str, TextLine] = {}
    labelled = _labelled_lines(variant, written)
    for label, line in labelled:
        if label != "Foundations":
            with _on(line):
                found = _read_side_piles(variant, label, line, piles)
            piles |= found
            places |= dict.fromkeys(found, line)
    for name, line in zip(variant.tableau_piles, _pile_lines(variant, lines), strict=True):
        piles[name], places[name] = _read_pile(line), line
    if home := dict(labelled).get("Foundations"):
        absent = Counter(variant.pack) - Counter(face_up(c) for p in piles.values() for c in p)
        with _on(home):
            piles |= read_foundations(variant, _content(home).split(), absent)
        places |= dict.fromkeys(variant.foundation_piles, home)
    return _checked(variant, piles, places)


def write_board(position: Position, hide: bool = False) -> str:
    """Board text. With `hide`, it does not say what the face-down cards are."""
    variant = position.variant

    def shown(pile: Pile) -> list[str]:
        return [_UNSEEN if hide and is_face_down(card) else card for card in pile]

    def slots(names: Sequence[str]) -> list[str]:
        return ["".join(position[name]) or _EMPTY for name in names]

    rows = []
    if position.cleared:
        rows.append(["Foundations:", *write_foundations(position)])
    if any(position[name] for name in variant.cell_piles):
        rows.append(["Freecells:", *slots(variant.cell_piles)])
    if _has_reserve_slots(variant):
        rows.append(["Reserve:", *slots(variant.reserve_piles)])
    else:
        rows += (["Reserve:", *position[name]] for name in variant.reserve_piles)
    if "s" in variant.piles and position["s"]:
        rows.append(["Talon:", *map(str if hide else face_up, shown(position["s"][::-1]))])
    if "w" in variant.piles and position["w"]:
        rows.append(["Waste:", *position["w"]])
    rows += ([":", *shown(pile)] for pile in position.tableau)
    return "".join(" ".join(row) + "\n" for row in rows)


def label_of(line: TextLine) -> str | None:
    """What stands before the line's colon, in lower case; None if it has no colon."""
    label, colon, _ = line.plain.partition(":")
    return "".join(label.lower().split()) if colon else None


def _content(line: TextLine) -> str:
    return line.plain.split(":", 1)[-1]


def _cards(words: Sequence[str]) -> Pile:
    return tuple(map(parse_card, words))


@contextmanager
def _on(line: TextLine) -> Iterator[None]:
    try:
        yield
    except BadLayout as error:
        raise BadLayout(line.says(error)) from None


def _read_pile(line: TextLine) -> Pile:
    with _on(line):
        return _cards(_content(line).split())


def _labelled_lines(variant: Variant, lines: list[TextLine]) -> list[tuple[str, TextLine]]:
    found = []
    seen: Counter[str] = Counter()
    for line in lines:
        if not (written := label_of(line)):
            continue
        if written not in LABELS:
            known = ", ".join(dict.fromkeys(LABELS.values()))
            raise BadLayout(line.says(f"{quote(written)} is not one of a board's labels: {known}"))
        label = LABELS[written]
        if label == "Freecells" and _has_reserve_slots(variant) and not variant.cells:
            label = "Reserve"  # PySolFC writes any such row as cells
        seen[label] += 1
        several = label == "Reserve" and not _has_reserve_slots(variant)
        if seen[label] > (max(len(variant.reserve), 1) if several else 1):
            raise BadLayout(line.says(f"this is one {label}: line too many"))
        found.append((label, line))
    return found


def _has_reserve_slots(variant: Variant) -> bool:
    return set(variant.reserve) == {1}


def _read_side_piles(
    variant: Variant, label: str, line: TextLine, so_far: dict[str, Pile]
) -> dict[str, Pile]:
    words = _content(line).split()
    names = {
        "Freecells": variant.cell_piles,
        "Reserve": [name for name in variant.reserve_piles if name not in so_far],
        "Talon": ["s"] * ("s" in variant.piles),
        "Waste": ["w"] * ("w" in variant.piles),
    }[label]
    if not names:
        if set(words) - {_EMPTY}:
            raise BadLayout(f"{variant.name} has no {label.lower()}")
        return {}
    if label == "Freecells" or (label == "Reserve" and _has_reserve_slots(variant)):
        return _read_slots(names, _content(line))
    cards = () if words == [_EMPTY] else _cards(words)
    return {names[0]: cards[::-1] if label == "Talon" else cards}


def _read_slots(names: Sequence[str], text: str) -> dict[str, Pile]:
    """A row of piles that hold one card each."""
    words, text = text.split(), text.rstrip()
    # fc-solve prints cells in columns four wide, and leaves an empty one blank.
    if len(text) <= 4 * len(names) and re.fullmatch(r"( {4}| [ 1]\S\S)+", text):
        words = [text[i : i + 4].strip() or _EMPTY for i in range(0, len(text), 4)]
    if len(words) > len(names):
        raise BadLayout(f"there is room for {len(names)} cards here, not {len(words)}")
    named = zip(names, words, strict=False)
    return {name: _cards([word]) for name, word in named if word != _EMPTY}


def _pile_lines(variant: Variant, lines: list[TextLine]) -> list[TextLine]:
    """One line for each tableau pile. Blank lines count only where piles would be lacking."""
    wanted = len(variant.tableau)
    rows = [line for line in lines if not label_of(line)]
    piles = [line for line in rows if line.words]
    count = f"{variant.name} has {wanted} piles, but the board has {len(piles)}"
    if len(piles) == wanted:
        return piles
    for line in piles[: wanted + 1]:  # report a line that is not a pile before a wrong count
        _read_pile(line)
    if len(piles) > wanted:
        raise BadLayout(piles[wanted].says(f"too many piles: {count}"))

    written = [place for place, line in enumerate(rows) if line.words] or [0]
    starts = range(max(written[-1] + 1 - wanted, 0), min(written[0], len(rows) - wanted) + 1)
    if len(starts) == 1:
        return rows[starts[0] : starts[0] + wanted]
    unclear = ", and it is unclear which blank lines are piles" * (len(rows) > wanted)
    last = (piles or lines)[-1]
    raise BadLayout(last.says(f"{count}{unclear}: write a lone colon for an empty pile"))


def _checked(variant: Variant, piles: dict[str, Pile], places: dict[str, TextLine]) -> Position:
    try:
        return from_layout(variant, piles)
    except BadLayout as error:
        if error.pile:
            raise BadLayout(places[error.pile].says(error), error.pile) from None
        cause = str(error)
    pack = Counter(variant.pack)
    lines_of: dict[Card, list[int]] = {}
    for name, pile in piles.items():
        for card in pile:
            lines_of.setdefault(face_up(card), []).append(places[name].number)
    doubled = sorted({n for card, ns in lines_of.items() if len(ns) > pack[card] for n in ns})
    numbers = [line.number for line in places.values()]
    where = ", ".join(map(str, doubled)) or f"{min(numbers)}–{max(numbers)}"
    raise BadLayout(f"Line{'s' * (len(doubled) != 1)} {where}: {cause}")


def _read_json(lines: list[TextLine]) -> object:
    try:
        return json.loads("\n".join(line.text for line in lines), object_pairs_hook=_no_repeats)
    except json.JSONDecodeError as error:
        raise BadLayout(lines[error.lineno - 1].says(f"this is not JSON: {error.msg}")) from None
    except BadLayout:
        raise
    except (RecursionError, ValueError):  # nested too deep, or a number too long
        raise BadLayout("This JSON is not a layout: give each pile a list of cards") from None


def _no_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    for name, count in Counter(name for name, _ in pairs).items():
        if count > 1:
            raise BadLayout(f"{quote(name)} is given twice")
    return dict(pairs)
