"""A whole pack in dealing order, as deal generators print it: on one line, or a card to a line."""

from solitaire.engine import Position, Variant
from solitaire.engine.cards import face_up
from solitaire.engine.deals import lay_out
from solitaire.engine.layouts import check_pack

from .tableau_lines import Row, blaming, is_gap


def dealt_pack(variant: Variant, rows: list[Row]) -> Position | None:
    """The opening that the pack deals, or None if these rows are no pack. Raises BadLayout."""
    rows = [row for row in rows if not row.is_blank]
    cards = [face_up(card) for row in rows for card in row.cards]
    is_one_list = len(rows) == 1 or all(len(row.cards) == 1 for row in rows)
    if not (is_one_list and is_most_of_a_pack(variant, len(cards))):
        return None
    if any(is_gap(word) for word in rows[0].words):
        return None
    with blaming(rows[0].line):
        check_pack(variant, cards)
    return lay_out(variant, cards)


def is_most_of_a_pack(variant: Variant, cards: int) -> bool:
    """A few may be missing, so that the refusal can name them."""
    return 4 * cards > 3 * len(variant.pack)
