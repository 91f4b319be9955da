"""A game's opening layout in miniature. It is drawn from a stock example, never a real deal."""

from functools import cache

from django import template
from django.template.loader import render_to_string

from solitaire.engine import VARIANTS, deal
from solitaire.engine.cards import is_red

register = template.Library()

PITCH, ROW = 14, 21  # from one pile to the next, across and down
FACE_UP, FACE_DOWN = 5, 2  # how much of a covered card shows
MARGIN = 7


@register.simple_tag
@cache
def miniature(id: str) -> str:
    variant = VARIANTS[id]
    piles = deal(variant, "outline").visible()
    columns = [piles[name] for name in variant.tableau_piles]
    beside = [cards for name, cards in piles.items() if name[0] in "swcr"]
    homes = [piles[name] for name in variant.foundation_piles]
    across = max(len(columns), len(beside) + len(homes))
    top = [*beside, *[None] * (across - len(beside) - len(homes)), *homes]
    shapes = [
        (MARGIN + place * PITCH, MARGIN, _kind(cards[-1]) if cards else "slot")
        for place, cards in enumerate(top)
        if cards is not None
    ]
    for place, cards in enumerate(columns):
        y = MARGIN + ROW
        for card in cards:
            shapes.append((MARGIN + place * PITCH, y, _kind(card)))
            y += FACE_UP if card else FACE_DOWN
    size = {
        "width": across * PITCH + 2 * MARGIN - 2,
        "height": max(y for _, y, _ in shapes) + ROW + 3,
    }
    return render_to_string("rules/miniature.html", {"shapes": shapes, **size})


def _kind(card: str | None) -> str:
    if card is None:
        return "back"
    return "red" if is_red(card) else "black"
