"""The lines of a board's tableau, before it is known whether each is a pile or a row."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from solitaire.engine import BadLayout, Variant
from solitaire.engine.cards import Pile
from solitaire.engine.sentences import N_

from .card_spellings import read_cards
from .line_labels import is_prose, label_of
from .text import TextLine, narrow

WORD = re.compile(r"[^\s,;|]+")
_GAP = re.compile(r"[-._]+|\(?empty\)?", re.IGNORECASE)
_PILE = r"(?:pile|column|col|cascade|stack|tableau|t)\.?\s?"
_LEAD = re.compile(
    rf"[\s|]*+(?:(?::|[*•](?=\s))|(?:(?P<pile>{_PILE})|row\s?)?(?P<number>[0-9]{{1,2}})"
    r"(?:\s*+[:.)]|(?=[\s,;|]|$)))",
    re.IGNORECASE,
)
_HEAD = re.compile(rf"(?:{_PILE})?([0-9]{{1,2}})", re.IGNORECASE)


class Row(NamedTuple):
    line: TextLine
    text: str  # with blanks in place of its colon or number, so that columns stay in line
    cards: Pile
    number: int | None = None
    is_pile: bool = False  # it says so, with a colon or as in `Pile 3`
    is_heading: bool = False  # `1 2 3 …`, above the columns

    @property
    def words(self) -> list[str]:
        return WORD.findall(self.text)

    @property
    def is_blank(self) -> bool:
        return not self.words and not self.is_pile and self.number is None


class Tableau(NamedTuple):
    """One way to read the rows: each pile, and the line of each of its cards."""

    piles: list[Pile]
    lines: list[list[TextLine]]


def is_gap(word: str) -> bool:
    return _GAP.fullmatch(word) is not None


@contextmanager
def blaming(line: TextLine) -> Iterator[None]:
    try:
        yield
    except BadLayout as error:
        raise line.refused(error) from None


def is_of_tableau(line: TextLine) -> bool:
    return not label_of(line) or _LEAD.match(line.plain) is not None


def without_title(lines: Sequence[TextLine]) -> list[TextLine]:
    """Without the prose above the first pile, nor the blank lines that set it off."""
    kept: list[TextLine] = []
    titled = False
    for place, line in enumerate(lines):
        if is_prose(line) and not _is_structure(line):
            kept, titled = [each for each in kept if each.words], True
        elif line.words and is_of_tableau(line):
            return [*kept, *lines[place:]]
        elif line.words or not titled:
            kept.append(line)
    return kept


def read_row(line: TextLine) -> Row:
    text = narrow(line.text).partition("#")[0]
    if _is_heading(line):
        return Row(line, text, (), is_heading=True)
    number, is_pile = None, False
    if lead := _LEAD.match(text):
        number = int(lead["number"]) if lead["number"] else None
        is_pile = number is None or bool(lead["pile"])
        text = re.sub(r"[^\t|]", " ", lead[0]) + text[lead.end() :]
    with blaming(line):
        cards = read_cards(word for word in WORD.findall(text) if not is_gap(word))
    return Row(line, text, cards, number, is_pile)


def as_piles(variant: Variant, rows: list[Row], last: TextLine) -> Tableau:
    """A pile to a line. Blank lines count only where piles would be lacking."""
    rows = [row for row in rows if not row.is_heading and (row.cards or len(row.words) < 2)]
    wanted, piles = len(variant.tableau_piles), [row for row in rows if not row.is_blank]
    facts = {"game": variant.local_name, "count": wanted, "given": len(piles)}
    for row in rows:
        if row.cards and any(map(is_gap, row.words[1:])):
            raise row.line.refused(
                "a pile has no gaps, and a row of {game} has {count} places", **facts
            )
    if not piles and not any(variant.rules[name].dealt for name in variant.tableau_piles):
        return _tableau([Row(last, "", ())] * wanted)
    if any(row.number is not None for row in piles):
        return _tableau(_by_number(variant, piles))
    if len(piles) == wanted:
        return _tableau(piles)
    if len(piles) > wanted:
        text = N_("too many piles: {game} has {count} piles, but the board has {given}")
        raise piles[wanted].line.refused(text, **facts)

    written = [place for place, row in enumerate(rows) if not row.is_blank] or [0]
    starts = range(max(written[-1] + 1 - wanted, 0), min(written[0], len(rows) - wanted) + 1)
    if len(starts) == 1:
        return _tableau(rows[starts[0] : starts[0] + wanted])
    text = N_(
        "{game} has {count} piles, but the board has {given}: write a lone colon for an empty pile"
    )
    if len(rows) > wanted:
        text = N_(
            "{game} has {count} piles, but the board has {given}, and it is unclear which blank "
            "lines are piles: write a lone colon for an empty pile"
        )
    blamed = piles[-1].line if piles else last
    raise blamed.refused(text, **facts)


def _tableau(rows: list[Row]) -> Tableau:
    return Tableau([row.cards for row in rows], [[row.line] * len(row.cards) for row in rows])


def _by_number(variant: Variant, rows: list[Row]) -> list[Row]:
    """Piles may come in any order, counted from 1 or from 0. One that is left out is empty."""
    first = 0 if any(row.number == 0 for row in rows) else 1
    numbers, found = range(first, first + len(variant.tableau_piles)), {}
    for row in rows:
        if row.number is None:
            raise row.line.refused("this pile has no number: give each one, or none")
        if row.number in found:
            raise row.line.refused("pile {number} is given twice", number=row.number)
        if row.number not in numbers:
            raise row.line.refused(
                "too many piles: {game} has {piles}", game=variant.local_name, piles=len(numbers)
            )
        found[row.number] = row
    return [found.get(number, Row(rows[0].line, "", ())) for number in numbers]


def _is_heading(line: TextLine) -> bool:
    numbers = [int(number) for number in _HEAD.findall(line.plain)]
    counts_up = len(numbers) > 2 and numbers == list(range(numbers[0], numbers[0] + len(numbers)))
    return counts_up and not WORD.search(_HEAD.sub("", line.plain))


def _is_structure(line: TextLine) -> bool:
    """Words that stand for piles: a heading, `Pile 1:` with nothing after it, or `empty`."""
    lead = _LEAD.match(line.plain)
    return _is_heading(line) or bool(lead and lead["pile"]) or is_gap(line.words[-1])
