"""A solution as FreeCell's catalogues list it: `#617 Ada`, and then the moves."""

from solitaire.engine import find_variant

from .card_spellings import spelled_by
from .deal_numbers import read_heading
from .line_labels import label_of
from .tags import Tag
from .text import TextLine


def as_catalogue_entry(
    text: str, tags: dict[str, Tag], body: list[TextLine]
) -> tuple[dict[str, Tag], list[TextLine]]:
    """The tags with what the heading says, and the body without it. Other files stay as they are.

    A heading can look like a comment, and only `text` still has those.
    """
    variant = find_variant(tags["Variant"].value if "Variant" in tags else "freecell")
    first = next((line for line in body if line.words), None)
    if not (variant and variant.microsoft_deals and first) or _has_board(body):
        return tags, body
    for number, written in enumerate(text.split("\n")[: first.number], start=1):
        if heading := read_heading(written):
            line = TextLine.of(number, written)
            said = zip(("Variant", "Number", "Player"), (variant.id, *heading), strict=True)
            implied = {name: Tag(name, value, line) for name, value in said if value}
            return implied | tags, [each for each in body if each.number != number]
    return tags, body


def _has_board(body: list[TextLine]) -> bool:
    """`7c` is a card and also a move, but no line of moves holds 40 different cards."""
    cards = {card for line in body[:500] for word in line.words for card in spelled_by(word)}
    marked = (label_of(line) == "" or line.plain.lstrip().startswith("{") for line in body)
    return len(cards) >= 40 or any(marked)
