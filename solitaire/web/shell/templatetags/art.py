"""Icons, cards and still pictures of a position, for any page."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import mark_safe
from django.utils.translation import pgettext

from games.pictures.art import drawings
from solitaire.engine import Variant
from solitaire.engine.places import CARD_HEIGHT, arrangements, spread

register = template.Library()

ICONS = Path(__file__).parents[1] / "assets/icons.svg"
CARD_WIDTH = 100  # in the units of a picture


@register.simple_tag
def icon(name: str, inline: bool = False) -> str:
    """One of the drawings in `icons.svg`. It is decoration, so give its button a label.

    An embed needs it `inline`, since a sandboxed frame may not refer to that file.
    """
    if inline:
        return format_html('<svg class="icon" aria-hidden="true" {}</svg>', _symbol(name))
    return format_html(
        '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>',
        static("shell/assets/icons.svg"),
        name,
    )


@cache
def _symbol(name: str) -> str:
    """An icon's markup, from after its id to before its closing tag."""
    _, rest = ICONS.read_text().split(f'<symbol id="{name}" ')
    return mark_safe(rest.partition("</symbol>")[0])


@register.simple_tag
def card_art() -> str:
    """The drawings that cards refer to. A page that shows cards needs this once."""
    return drawings(**local_letters())


@register.simple_tag
def local_letters() -> dict[str, str]:
    """By rank, for a setting. There are none if the language's cards have the English letters."""
    letters = {
        # Translators: The one letter in the corner of a Jack, on cards from your country.
        "J": pgettext("card index", "J"),
        "Q": pgettext("card index", "Q"),
        "K": pgettext("card index", "K"),
        "A": pgettext("card index", "A"),
    }
    return letters if any(rank != letter for rank, letter in letters.items()) else {}


@register.simple_tag
def card(name: str | None) -> str:
    """A card such as `TH`, or the back of one for None. `cards.js` builds the same markup."""
    if name is None:
        return format_html('<span class="{}"></span>', "card")
    return format_html(
        '<span class="card" data-card="{0}{1}">'
        '<svg class="rank"><use href="#rank-{0}"/></svg>'
        '<svg class="suit"><use href="#suit-{1}"/></svg>'
        '<svg class="emblem"><use href="#suit-{1}"/></svg>'
        '<svg class="art"><use href="#art-{0}{1}"/></svg></span>',
        *name,
    )


@register.inclusion_tag("board/picture.html")
def picture(
    variant: Variant, piles: Mapping[str, Sequence[str | None]], label: str
) -> dict[str, Any]:
    """A still picture of `Position.visible()`, as wide as its parent. It needs no script."""
    table = arrangements(variant)[0]
    cards = [
        each._replace(x=round(each.x * CARD_WIDTH), y=round(each.y * CARD_WIDTH))
        for each in spread(table, piles)
    ]
    height = max(each.y for each in cards) + CARD_HEIGHT * CARD_WIDTH
    return {
        "label": label,
        "cards": cards,
        "view": f"0 0 {table.width * CARD_WIDTH:.0f} {height:.0f}",
    }
