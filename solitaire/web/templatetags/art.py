"""Icons, cards and still pictures of a position, for any page."""

from collections.abc import Mapping, Sequence
from typing import Any

from django import template
from django.templatetags.static import static
from django.utils.html import format_html

from solitaire.engine.cards import DECK

register = template.Library()

_LEFT, _MIDDLE, _RIGHT = 27, 50, 73


def _pairs(*rows: int) -> list[tuple[int, int]]:
    return [(x, y) for y in rows for x in (_LEFT, _RIGHT)]


def _singles(*rows: int) -> list[tuple[int, int]]:
    return [(_MIDDLE, y) for y in rows]


# For each rank, the size of a pip and the centre of each, in a picture 100 wide and 104 high.
_PIPS = {
    "A": (56, _singles(44)),
    "2": (26, _singles(22, 72)),
    "3": (26, _singles(16, 48, 80)),
    "4": (24, _pairs(20, 76)),
    "5": (24, _pairs(18, 78) + _singles(48)),
    "6": (24, _pairs(16, 48, 80)),
    "7": (22, _pairs(16, 48, 80) + _singles(32)),
    "8": (22, _pairs(16, 48, 80) + _singles(32, 64)),
    "9": (20, _pairs(14, 37, 60, 83) + _singles(48)),
    "T": (20, _pairs(14, 37, 60, 83) + _singles(25, 71)),
    **dict.fromkeys("JQK", (16, _singles(83))),
}


@register.simple_tag
def icon(name: str) -> str:
    """One of the drawings in `icons.svg`. It is decoration, so give its button a label."""
    return format_html(
        '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>',
        static("web/icons.svg"),
        name,
    )


@register.inclusion_tag("web/board/card_art.html")
def card_art() -> dict[str, Any]:
    """The drawings that cards refer to. A page that shows cards needs this once."""
    faces = []
    for name in DECK:
        size, centres = _PIPS[name[0]]
        faces.append((name, [(x - size // 2, y - size // 2, size) for x, y in centres]))
    return {"faces": faces}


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


@register.inclusion_tag("web/board/picture.html")
def picture(piles: Mapping[str, Sequence[str | None]], label: str) -> dict[str, Any]:
    """A still picture of `Position.visible()`, as wide as its parent. It needs no script."""

    def named(letters: str) -> list[Sequence[str | None]]:
        return [cards for name, cards in piles.items() if name[0] in letters]

    long_reserves = [cards for cards in named("r") if len(cards) > 1]
    spare = named("swc") + [cards for cards in named("r") if len(cards) <= 1]
    columns = long_reserves + named("t")
    return {
        "label": label,
        "spare": [cards[-1:] for cards in spare],
        "foundations": [cards[-1:] for cards in named("f")],
        "columns": columns,
    }
