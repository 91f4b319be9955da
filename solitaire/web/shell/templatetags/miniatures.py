"""A game's opening layout in miniature. It is drawn from a stock example, never a real deal."""

from functools import lru_cache

from django import template
from django.template.loader import render_to_string

from games.variants.lookup import variant_of
from solitaire.engine import deal
from solitaire.engine.cards import is_red
from solitaire.engine.places import Drawn, arrangements, spread

register = template.Library()

WIDTH, HEIGHT = 12, 17  # of a card, as the template draws it
SCALE, MARGIN = 13, 7  # a card is drawn a little narrow, so that the gaps show at this size


@register.simple_tag
@lru_cache(512)
def miniature(id: str) -> str:
    variant = variant_of(id)
    shapes = [
        (round(MARGIN + each.x * SCALE), round(MARGIN + each.y * SCALE), _kind(each))
        for each in spread(arrangements(variant)[0], deal(variant, "outline").visible())
    ]
    across, down, _ = zip(*shapes, strict=True)
    size = {"width": max(across) + WIDTH + min(across), "height": max(down) + HEIGHT + MARGIN}
    return render_to_string("rules/miniature.html", {"shapes": shapes, **size})


def _kind(drawn: Drawn) -> str:
    if drawn.card is None:
        return "slot" if drawn.empty else "back"
    return "red" if is_red(drawn.card) else "black"
