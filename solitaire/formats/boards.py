"""A position as text: a pile to a line, as fc-solve and PySolFC write it, or to a column."""

import re
from collections import Counter
from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from solitaire.engine import BadLayout, Position, Variant, from_layout
from solitaire.engine.cards import Card, Pile, face_up, is_face_down
from solitaire.engine.notation import quote

from .card_spellings import read_cards
from .columns import Grid, as_grid
from .foundations import read_foundations, write_foundations
from .json_layouts import read_json, read_layout
from .line_labels import LABELS, content_of, label_of, with_colon
from .tableau_lines import (
    Row,
    Tableau,
    as_piles,
    blaming,
    is_gap,
    is_of_tableau,
    read_row,
    without_title,
)
from .text import TextLine, read_lines
from .whole_packs import dealt_pack

MOST_CHARACTERS, MOST_LINES = 16_000, 500  # two packs as indented JSON take a quarter of each
_EMPTY = "-"
_UNSEEN = "<??>"
_QUOTES = str.maketrans("", "", '"“”')  # a spreadsheet may put them round each cell
_ROWS_ADVICE = "If these are rows, as on a screen, give each a card or -- for every pile"


class Way(StrEnum):
    NUMBER = auto()
    LINES = auto()  # a pile to a line, or JSON
    COLUMNS = auto()
    PACK = auto()


class Reading(NamedTuple):
    position: Position
    way: Way = Way.LINES


class _Side(NamedTuple):
    """The labelled lines of a board: all but its tableau."""

    piles: dict[str, Pile]
    places: dict[str, TextLine]
    home: TextLine | None


def read_board(variant: Variant, data: bytes | str) -> Position:
    """The position in board text, or in JSON. Raises BadLayout."""
    return readings(variant, data)[0].position


def readings(variant: Variant, data: bytes | str) -> list[Reading]:
    """How the board is read, and then the other way if rows and columns could be mistaken."""
    if len(data) > MOST_CHARACTERS * (1 if isinstance(data, str) else 4):
        raise BadLayout(f"This is too long: a board has at most {MOST_CHARACTERS:,} characters")
    return _readings(variant, read_lines(data, BadLayout, MOST_LINES), has_notes=True)


def board_from_lines(variant: Variant, lines: list[TextLine]) -> Position:
    """The board of a game file. Words below it may be moves or tags astray, and are refused."""
    return _readings(variant, lines, has_notes=False)[0].position


def is_opening(position: Position) -> bool:
    return (
        tuple(map(len, position.tableau)) == position.variant.definition.tableau
        and not position.cleared
    )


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


def _readings(variant: Variant, lines: list[TextLine], has_notes: bool) -> list[Reading]:
    start = next((at for at, line in enumerate(lines) if line.words), 0)
    if lines and lines[start].plain.lstrip().startswith("{"):
        return [Reading(read_layout(variant, read_json(lines)))]
    lines = [with_colon(TextLine.of(line.number, line.text.translate(_QUOTES))) for line in lines]
    if not any(line.words for line in lines):
        raise BadLayout("The board is empty: write each pile on a line, top card last")
    kept = without_title(lines)
    kept = without_title(kept[::-1])[::-1] if has_notes else kept
    lines = kept if any(line.words for line in kept) else lines  # mere prose is refused by line
    side = _read_side(variant, [line for line in lines if not is_of_tableau(line)])
    rows = [read_row(line) for line in lines if is_of_tableau(line)]
    if not (side.piles or side.home) and (dealt := dealt_pack(variant, rows)):
        return [Reading(dealt, Way.PACK)]
    return _piles_or_columns(variant, side, rows, lines[-1])


def _piles_or_columns(
    variant: Variant, side: _Side, rows: list[Row], last: TextLine
) -> list[Reading]:
    grid = as_grid(variant, rows)
    try:
        by_lines = Reading(_position(variant, side, as_piles(variant, rows, last)))
    except BadLayout as refusal:
        return [_only_columns(variant, side, grid, refusal)]
    if not grid or grid.hole:
        return [by_lines]
    try:
        by_columns = Reading(_position(variant, side, grid.tableau), Way.COLUMNS)
    except BadLayout:
        if grid.shows_gaps and not is_opening(by_lines.position):
            raise
        return [by_lines]
    # An opening's rows are fewer than its piles, so a stray blank line can make up the count.
    made_up = len(grid.rows) < len(variant.tableau_piles) and is_opening(by_columns.position)
    if is_opening(by_lines.position) or not (grid.shows_gaps or made_up):
        return [by_lines, by_columns]
    return [by_columns] if is_opening(by_columns.position) else [by_columns, by_lines]


def _only_columns(variant: Variant, side: _Side, grid: Grid | None, refusal: BadLayout) -> Reading:
    """For a board that cannot be a pile to a line. A guess at its columns is not enough."""
    if grid is None:
        raise refusal
    is_sure = grid.shows_gaps or tuple(map(len, grid.tableau.piles)) == variant.definition.tableau
    if is_sure and grid.hole:
        raise BadLayout(grid.hole.says("a card lies below a gap: keep each pile in one column"))
    if is_sure:
        return Reading(_position(variant, side, grid.tableau), Way.COLUMNS)
    if len(grid.rows) == len(variant.tableau_piles):
        raise refusal
    face_up_piles = [tuple(map(face_up, pile)) for pile in grid.tableau.piles]
    _position(variant, side, grid.tableau._replace(piles=face_up_piles))  # a wrong card comes first
    raise BadLayout(f"{refusal}. {_ROWS_ADVICE}")


def _read_side(variant: Variant, lines: list[TextLine]) -> _Side:
    piles: dict[str, Pile] = {}
    places: dict[str, TextLine] = {}
    labelled = _labelled_lines(variant, lines)
    for label, line in labelled:
        if label != "Foundations":
            with blaming(line):
                found = _read_side_piles(variant, label, line, piles)
            piles |= found
            places |= dict.fromkeys(found, line)
    return _Side(piles, places, dict(labelled).get("Foundations"))


def _position(variant: Variant, side: _Side, tableau: Tableau) -> Position:
    piles = side.piles | dict(zip(variant.tableau_piles, tableau.piles, strict=True))
    places = {name: [line] * len(piles[name]) for name, line in side.places.items()}
    places |= zip(variant.tableau_piles, tableau.lines, strict=True)
    if side.home:
        absent = Counter(variant.pack) - Counter(face_up(c) for p in piles.values() for c in p)
        with blaming(side.home):
            homes = read_foundations(variant, content_of(side.home).split(), absent)
        piles |= homes
        places |= {name: [side.home] * len(pile) for name, pile in homes.items()}
    return _checked(variant, piles, places)


def _labelled_lines(variant: Variant, lines: list[TextLine]) -> list[tuple[str, TextLine]]:
    found = []
    seen: Counter[str] = Counter()
    for line in lines:
        if (written := label_of(line) or "") not in LABELS:
            known = ", ".join(dict.fromkeys(LABELS.values()))
            raise BadLayout(line.says(f"{quote(written)} is not one of a board's labels: {known}"))
        label = LABELS[written]
        if label == "Freecells" and _has_reserve_slots(variant) and not variant.definition.cells:
            label = "Reserve"  # PySolFC writes any such row as cells
        seen[label] += 1
        several = label == "Reserve" and not _has_reserve_slots(variant)
        if seen[label] > (max(len(variant.definition.reserve), 1) if several else 1):
            raise BadLayout(line.says(f"this is one {label}: line too many"))
        found.append((label, line))
    return found


def _has_reserve_slots(variant: Variant) -> bool:
    return set(variant.definition.reserve) == {1}


def _read_side_piles(
    variant: Variant, label: str, line: TextLine, so_far: dict[str, Pile]
) -> dict[str, Pile]:
    words = content_of(line).split()
    names = {
        "Freecells": variant.cell_piles,
        "Reserve": [name for name in variant.reserve_piles if name not in so_far],
        "Talon": ["s"] * ("s" in variant.piles),
        "Waste": ["w"] * ("w" in variant.piles),
    }[label]
    if not names:
        if not all(map(is_gap, words)):
            raise BadLayout(f"{variant.name} has no {label.lower()}")
        return {}
    if label == "Freecells" or (label == "Reserve" and _has_reserve_slots(variant)):
        return _read_slots(names, content_of(line))
    cards = () if all(map(is_gap, words)) else read_cards(words)
    return {names[0]: cards[::-1] if label == "Talon" else cards}


def _read_slots(names: Sequence[str], text: str) -> dict[str, Pile]:
    """A row of piles that hold one card each."""
    words, text = text.split(), text.rstrip()
    # fc-solve prints cells in columns four wide, and leaves an empty one blank.
    if len(text) <= 4 * len(names) and re.fullmatch(r"( {4}| [ 1]\S\S)+", text):
        words = [text[i : i + 4].strip() or _EMPTY for i in range(0, len(text), 4)]
    slots = [card for word in words for card in ([""] if is_gap(word) else read_cards([word]))]
    if len(slots) > len(names):
        raise BadLayout(f"there is room for {len(names)} cards here, not {len(slots)}")
    return {name: (card,) for name, card in zip(names, slots, strict=False) if card}


def _checked(
    variant: Variant, piles: dict[str, Pile], places: dict[str, list[TextLine]]
) -> Position:
    """`places` has the line of each card."""
    try:
        return from_layout(variant, piles)
    except BadLayout as error:
        if error.pile:
            raise BadLayout(places[error.pile][-1].says(error), error.pile) from None
        cause = str(error)
    pack = Counter(variant.pack)
    lines_of: dict[Card, list[int]] = {}
    for name, pile in piles.items():
        for card, line in zip(pile, places[name], strict=True):
            lines_of.setdefault(face_up(card), []).append(line.number)
    doubled = sorted({n for card, ns in lines_of.items() if len(ns) > pack[card] for n in ns})
    numbers = [number for ns in lines_of.values() for number in ns] or [1]
    where = ", ".join(map(str, doubled)) or f"{min(numbers)}–{max(numbers)}"
    raise BadLayout(f"Line{'s' * (len(doubled) != 1)} {where}: {cause}")
