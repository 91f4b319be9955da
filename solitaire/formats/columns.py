"""A tableau typed as it looks on a screen, or copied from a spreadsheet: a pile to a column."""

from itertools import groupby, pairwise
from typing import NamedTuple

from solitaire.engine import Variant
from solitaire.engine.cards import Card

from .card_spellings import spelled_by
from .tableau_lines import WORD, Row, Tableau, is_gap
from .text import TextLine

Cells = list[Card | None]


class Grid(NamedTuple):
    rows: list[Row]
    cells: list[Cells]  # of each row, one for each pile
    shows_gaps: bool  # so nothing but columns can be meant

    @property
    def tableau(self) -> Tableau:
        columns = list(zip(*self.cells, strict=True))
        return Tableau(
            [tuple(filter(None, column)) for column in columns],
            [
                [row.line for row, card in zip(self.rows, column, strict=True) if card]
                for column in columns
            ],
        )

    @property
    def hole(self) -> TextLine | None:
        """The first line with a card that lies below a gap, as no pile's can."""
        for row, (above, cells) in zip(self.rows[1:], pairwise(self.cells), strict=True):
            if any(card and not over for over, card in zip(above, cells, strict=True)):
                return row.line
        return None


def as_grid(variant: Variant, lines: list[Row]) -> Grid | None:
    """The lines as rows across the piles, if they have the width for it."""
    rows, width = [row for row in lines if row.cards], len(variant.tableau_piles)
    if not rows or any(row.is_pile for row in rows):
        return None
    headings = [row for row in lines if row.is_heading]
    written_out = [cells_of(row.words) for row in rows]
    for cells in (_delimited(rows, width), _aligned(rows, headings, width)):
        if cells and (headings or _has_gaps(cells)):
            return Grid(rows, cells, shows_gaps=True)
    if [len(row.cards) for row in rows] == list(map(len, dealt := _dealt_rows(variant))):
        placed = [
            dict(zip(at, row.cards, strict=True)) for at, row in zip(dealt, rows, strict=True)
        ]
        return Grid(rows, [list(map(cards.get, range(width))) for cards in placed], False)
    if len(written_out[0]) != width or max(map(len, written_out)) > width:
        return None
    # A short row does not say which piles it passes over, unless it marks them all.
    cells = [row + [None] * (width - len(row)) for row in written_out]
    return Grid(rows, cells, shows_gaps=cells == written_out and not all(map(all, cells)))


def dealt_sizes(variant: Variant) -> tuple[int, ...]:
    return tuple(variant.rules[name].dealt for name in variant.tableau_piles)


def _dealt_rows(variant: Variant) -> list[list[int]]:
    """For each row of an opening, the piles that reach it."""
    sizes = dealt_sizes(variant)
    return [[pile for pile, size in enumerate(sizes) if row < size] for row in range(max(sizes))]


def cells_of(words: list[str]) -> Cells:
    return [card for word in words for card in ([None] if is_gap(word) else spelled_by(word))]


def _delimited(rows: list[Row], width: int) -> list[Cells] | None:
    """By a spreadsheet's tabs, commas or semicolons, or a table's bars."""
    mark = max("\t,;|", key=rows[0].text.count)
    fields = [[cells_of(WORD.findall(field)) for field in row.text.split(mark)] for row in rows]
    if any(len(field) > 1 for row in fields for field in row):
        return None
    used = [place for row in fields for place, field in enumerate(row) if field]
    # Empty columns at the sides are a margin only if the others are enough for every pile.
    fills_width = max(used) - min(used) + 1 == width
    if not fills_width and max(map(len, fields)) != width:
        return None
    first = min(used) if fills_width else 0
    padded = ((row + [[]] * (first + width))[first : first + width] for row in fields)
    return [[field[0] if field else None for field in row] for row in padded]


def _aligned(rows: list[Row], headings: list[Row], width: int) -> list[Cells] | None:
    """By the strips of blanks that run down the whole text."""
    texts = [row.text.expandtabs() for row in (*rows, *headings)]
    inked = {at for text in texts for word in WORD.finditer(text) for at in range(*word.span())}
    runs = groupby(enumerate(sorted(inked)), key=lambda each: each[1] - each[0])
    columns = [[at for _, at in run] for _, run in runs]
    if len(columns) != width:
        return None
    fields = [
        [cells_of(WORD.findall(text[column[0] : column[-1] + 1])) for column in columns]
        for text in texts[: len(rows)]
    ]
    if any(len(field) > 1 for row in fields for field in row):
        return None
    return [[field[0] if field else None for field in row] for row in fields]


def _has_gaps(cells: list[Cells]) -> bool:
    """Whether some row passes over a pile that has cards. A list of a pile's cards never does."""
    piles = [column for column in zip(*cells, strict=True) if any(column)]
    return any(
        right and not left for row in zip(*piles, strict=True) for left, right in pairwise(row)
    )
