"""A pyramid, peaks or a grid, typed row by row: each place has one card, or a mark for a gap."""

from solitaire.engine import BadLayout, Variant
from solitaire.engine.rules.opening import DealsTableau
from solitaire.engine.sentences import N_

from .columns import Cells, cells_of
from .errors import NearMiss
from .tableau_lines import WORD, Row, Tableau


def row_sizes(variant: Variant) -> tuple[int, ...]:
    """How many places each row has, from the top. A tableau of ordinary piles has no rows."""
    step = next(step for step in variant.opening if isinstance(step, DealsTableau))
    return (step.columns,) * (len(step.sizes) // step.columns) if step.columns else step.layers


def narrows_to_the_top(lines: list[Row]) -> bool:
    """Whether the rows are indented as a pyramid's are. If not, they could be Klondike's piles."""
    texts = [row.text.expandtabs() for row in lines if row.cards][:3]
    indents = [len(text) - len(text.lstrip()) for text in texts]
    return len(indents) == 3 and indents[0] > indents[1] > indents[2]


def as_places(variant: Variant, lines: list[Row]) -> Tableau | None:
    """None if the game has no such rows, or if the lines give a place each. Raises BadLayout."""
    sizes, count = row_sizes(variant), len(variant.tableau_piles)
    rows = [row for row in lines if not row.is_heading and (row.words or "\t" in row.text)]
    if not sizes or not rows or 2 * len(rows) > count or sum(row.is_pile for row in lines) == count:
        return None
    if all(len(cells_of(row.words)) < 2 for row in rows) and (rows[1:] or rows[0].number):
        return None
    if len(rows) == 1 and len(cells_of(rows[0].words)) == count:
        sizes = (count,)
    numbers = [row.number for row in rows if row.number is not None]
    if numbers and numbers != list(range(min(numbers[0], 1), len(rows) + min(numbers[0], 1))):
        raise rows[0].line.refused(
            "give the rows of {game} in order, from the top", game=variant.local_name
        )
    # Overlapping rows are cleared from the last, but any row of a grid can be empty.
    if len(rows) > len(sizes) or (len(rows) < len(sizes) and len(set(sizes)) == 1):
        raise rows[-1].line.refused(
            "{game} has {count} rows, but the board has {given}",
            game=variant.local_name,
            count=len(sizes),
            given=len(rows),
        )
    cells = [_places(variant, row, size) for row, size in zip(rows, sizes, strict=False)]
    if wrong := [at for at, found in enumerate(cells) if len(found) != sizes[at]]:
        size, given = sizes[wrong[0]], len(cells[wrong[0]])
        text = N_("this row of {game} has {count} places, not {given}: write a card or -- for each")
        if size == 1:
            text = N_("this row of {game} has 1 place, not {given}: write a card or -- for each")
        cause = rows[wrong[0]].line.says(text, game=variant.local_name, count=size, given=given)
        refusal = NearMiss if len(wrong) == 1 < len(rows) else BadLayout
        raise refusal(cause)
    places = [(card, row.line) for row, found in zip(rows, cells, strict=True) for card in found]
    places += [(None, rows[-1].line)] * (count - len(places))
    return Tableau(
        [(card,) if card else () for card, _ in places],
        [[line] if card else [] for card, line in places],
    )


def _places(variant: Variant, row: Row, size: int) -> Cells:
    """Blanks only indent a row, so a short one has to mark its gaps."""
    if len(row.cards) == size:
        return list(row.cards)
    if len(marked := cells_of(row.words)) == size:
        return marked
    mark = max("\t,;|", key=row.text.count)
    text = row.text.strip().removeprefix("|").removesuffix("|") if mark == "|" else row.text
    fields = [cells_of(WORD.findall(field)) or [None] for field in text.split(mark)]
    is_grid = len(set(row_sizes(variant))) == 1  # other rows are indented by empty fields too
    if is_grid and len(fields) == size and all(len(field) == 1 for field in fields):
        return [field[0] for field in fields]
    return marked
