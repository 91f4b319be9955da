"""A position as text: a pile to a line, as fc-solve and PySolFC write it, or to a column."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum, auto
from typing import NamedTuple

from solitaire.engine import BadLayout, Position, Variant, from_layout, is_opening
from solitaire.engine.cards import Card, Pile, count_face_down, face_up, is_face_down
from solitaire.engine.sentences import N_, Grouped, Sentence

from .absent_cards import absent_from, with_foundations
from .columns import Grid, as_grid, dealt_sizes
from .errors import NearMiss
from .foundations import has_one_foundation, read_foundations, write_foundations
from .json_layouts import read_json, read_layout
from .line_labels import content_of, with_colon
from .shaped_tableaus import as_places, row_sizes
from .side_piles import EMPTY, Side, has_reserve_slots, read_side
from .tableau_lines import Row, Tableau, as_piles, blaming, is_of_tableau, read_row, without_title
from .text import TextLine, read_lines
from .whole_packs import dealt_pack

MOST_CHARACTERS, MOST_LINES = 16_000, 500  # two packs as indented JSON take a quarter of each
_SLIPS = 6  # a board with more wrong cards than this is probably of another game
_UNSEEN = "<??>"
_QUOTES = str.maketrans("", "", '"“”')  # a spreadsheet may put them round each cell
_ROWS_ADVICE = N_(
    "{cause}. If these are rows, as on a screen, give each a card or -- for every pile"
)
# Translators: “Foundation: ...” is typed just so, in every language.
_REST_ADVICE = N_(
    "{cause}. If those cards have been played, write Foundation: ... and then its top card"
)


class Way(StrEnum):
    NUMBER = auto()
    LINES = auto()  # a pile to a line, or JSON
    COLUMNS = auto()
    PACK = auto()


class Reading(NamedTuple):
    position: Position
    way: Way = Way.LINES
    assumed_home: Pile = ()  # the board left these out, so they are on the foundations


class Board(NamedTuple):
    """A board's text, as far as it can be read without knowing the game."""

    labelled: list[TextLine]
    rows: list[Row]
    last: TextLine
    json: object = None


def read_board(variant: Variant, data: bytes | str) -> Position:
    """The position in board text, or in JSON. Raises BadLayout."""
    return readings(variant, data)[0].position


def readings(variant: Variant, data: bytes | str) -> list[Reading]:
    """How the board is read, and then the other way if rows and columns could be mistaken."""
    return readings_of(variant, scan_board(data))


def scan_board(data: bytes | str) -> Board:
    if len(data) > MOST_CHARACTERS * (1 if isinstance(data, str) else 4):
        raise BadLayout.saying(
            "This is too long: a board has at most {count} characters",
            count=Grouped(MOST_CHARACTERS),
        )
    return _scanned(read_lines(data, BadLayout, MOST_LINES), has_notes=True)


def board_from_lines(variant: Variant, lines: list[TextLine]) -> Position:
    """The board of a game file. Words below it may be moves or tags astray, and are refused."""
    return readings_of(variant, _scanned(lines, has_notes=False))[0].position


def write_board(position: Position, hide: bool = False) -> str:
    """Board text. With `hide`, it does not say what the face-down cards are."""
    variant = position.variant

    def shown(pile: Pile) -> list[str]:
        return [_UNSEEN if hide and is_face_down(card) else card for card in pile]

    def slots(names: Sequence[str]) -> list[str]:
        return ["".join(position[name]) or EMPTY for name in names]

    rows = []
    if position.redeals_left < variant.redeals:
        rows.append(["Redeals:", str(position.redeals_left)])
    if any(position.foundations):
        rows += write_foundations(position)
    if any(position[name] for name in variant.cell_piles):
        rows.append(["Freecells:", *slots(variant.cell_piles)])
    if has_reserve_slots(variant):
        rows.append(["Reserve:", *slots(variant.reserve_piles)])
    else:
        rows += (["Reserve:", *shown(position[name])] for name in variant.reserve_piles)
    if "s" in variant.piles and position["s"]:
        rows.append(["Talon:", *map(str if hide else face_up, shown(position["s"][::-1]))])
    if "w" in variant.piles and position["w"]:
        rows.append(["Waste:", *position["w"]])
    rows += ([":", *shown(pile)] for pile in position.tableau)
    return "".join(" ".join(row) + "\n" for row in rows)


def _scanned(lines: list[TextLine], has_notes: bool) -> Board:
    start = next((at for at, line in enumerate(lines) if line.words), 0)
    if lines and lines[start].plain.lstrip().startswith("{"):
        return Board([], [], lines[-1], read_json(lines))
    lines = [with_colon(TextLine.of(line.number, line.text.translate(_QUOTES))) for line in lines]
    if not any(line.words for line in lines):
        raise BadLayout.saying("The board is empty: write each pile on a line, top card last")
    kept = without_title(lines)
    kept = without_title(kept[::-1])[::-1] if has_notes else kept
    lines = kept if any(line.words for line in kept) else lines  # mere prose is refused by line
    rows = [read_row(line) for line in lines if is_of_tableau(line)]
    return Board([line for line in lines if not is_of_tableau(line)], rows, lines[-1])


def readings_of(variant: Variant, board: Board) -> list[Reading]:
    if board.json is not None:
        return [Reading(read_layout(variant, board.json))]
    side, rows = read_side(variant, board.labelled), board.rows
    if not (any(side.piles.values()) or side.home) and (dealt := dealt_pack(variant, rows)):
        return [Reading(replace(dealt, redeals_left=side.redeals_left), Way.PACK)]
    if places := as_places(variant, rows):
        return [_reading(variant, side, places)]
    return _piles_or_columns(variant, side, rows, board.last)


def _piles_or_columns(
    variant: Variant, side: Side, rows: list[Row], last: TextLine
) -> list[Reading]:
    grid = None if row_sizes(variant) else as_grid(variant, rows)
    try:
        by_lines = _reading(variant, side, as_piles(variant, rows, last))
    except BadLayout as refusal:
        return [_only_columns(variant, side, grid, refusal)]
    if not grid or grid.hole:
        return [by_lines]
    try:
        by_columns = _reading(variant, side, grid.tableau, Way.COLUMNS)
    except BadLayout:
        if grid.shows_gaps and not _has_dealt_sizes(by_lines):
            raise
        return [by_lines]
    if is_marked_as_dealt(by_columns.position) and not is_marked_as_dealt(by_lines.position):
        return [by_columns]  # a square tableau has one shape either way, but for these marks
    # An opening's rows are fewer than its piles, so a stray blank line can make up the count.
    made_up = len(grid.rows) < len(variant.tableau_piles) and _has_dealt_sizes(by_columns)
    if _has_dealt_sizes(by_lines) or not (grid.shows_gaps or made_up):
        return [by_lines, by_columns]
    return [by_columns] if _has_dealt_sizes(by_columns) else [by_columns, by_lines]


def _has_dealt_sizes(reading: Reading) -> bool:
    return tuple(map(len, reading.position.tableau)) == dealt_sizes(reading.position.variant)


def is_marked_as_dealt(position: Position) -> bool:
    """Whether it is an opening with face-down cards, which are those that its game deals so."""
    variant = position.variant
    names = (*variant.tableau_piles, *variant.reserve_piles)
    return (
        position.hidden > 0
        and all(count_face_down(position[n]) == variant.rules[n].dealt_face_down for n in names)
        and is_opening(position)
    )


def _only_columns(variant: Variant, side: Side, grid: Grid | None, refusal: BadLayout) -> Reading:
    """For a board that cannot be a pile to a line. A guess at its columns is not enough."""
    if grid is None:
        raise refusal
    is_sure = grid.shows_gaps or tuple(map(len, grid.tableau.piles)) == dealt_sizes(variant)
    if is_sure and grid.hole:
        raise grid.hole.refused("a card lies below a gap: keep each pile in one column")
    if is_sure:
        return _reading(variant, side, grid.tableau, Way.COLUMNS)
    if len(grid.rows) == len(variant.tableau_piles):
        raise refusal
    face_up_piles = [tuple(map(face_up, pile)) for pile in grid.tableau.piles]
    _reading(variant, side, grid.tableau._replace(piles=face_up_piles))  # a wrong card comes first
    raise BadLayout.saying(_ROWS_ADVICE, cause=refusal)


def _reading(variant: Variant, side: Side, tableau: Tableau, way: Way = Way.LINES) -> Reading:
    piles = side.piles | dict(zip(variant.tableau_piles, tableau.piles, strict=True))
    places = {name: [line] * len(piles[name]) for name, line in side.places.items()}
    places |= zip(variant.tableau_piles, tableau.lines, strict=True)
    assumed: Pile = ()
    if side.home:
        with blaming(side.home):
            homes = read_foundations(variant, content_of(side.home), absent_from(variant, piles))
        piles |= homes
        places |= {name: [side.home] * len(pile) for name, pile in homes.items()}
    elif "f1" not in piles:
        piles = with_foundations(variant, piles)
        assumed = tuple(card for name in variant.foundation_piles for card in piles.get(name, ()))
    position = replace(_checked(variant, piles, places), redeals_left=side.redeals_left)
    return Reading(position, way, assumed)


def _checked(
    variant: Variant, piles: dict[str, Pile], places: dict[str, list[TextLine]]
) -> Position:
    """`places` has the line of each card."""
    try:
        return from_layout(variant, piles)
    except BadLayout as error:
        if error.pile and not places.get(error.pile):  # it is empty, and so has no line
            raise
        if error.pile:
            raise BadLayout(places[error.pile][-1].says(error), error.pile) from None
        cause: Sentence | BadLayout = error
    pack = Counter(variant.pack)
    lines_of: dict[Card, list[int]] = {}
    for name, lines in places.items():
        for card, line in zip(piles[name], lines, strict=False):
            lines_of.setdefault(face_up(card), []).append(line.number)
    doubled = sorted({n for card, ns in lines_of.items() if len(ns) > pack[card] for n in ns})
    numbers = [number for ns in lines_of.values() for number in ns] or [1]
    where = ", ".join(map(str, doubled)) or f"{min(numbers)}–{max(numbers)}"
    if has_one_foundation(variant) and not doubled:
        cause = Sentence(_REST_ADVICE, cause=cause)
    refusal = (
        NearMiss if absent_from(variant, piles).total() + len(doubled) <= _SLIPS else BadLayout
    )
    if len(doubled) == 1:
        raise refusal.saying("Line {line}: {cause}", line=where, cause=cause)
    raise refusal.saying("Lines {lines}: {cause}", lines=where, cause=cause)
