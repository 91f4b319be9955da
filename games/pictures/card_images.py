"""The cards as small images, drawn from the pages' art and in the proportions of `cards.css`."""

from functools import lru_cache
from io import BytesIO

import resvg_py
from PIL import Image

from solitaire.engine.cards import DECK

PAPER, BLACK, RED, BLUE = "#fffefa", "#1d232b", "#c5222a", "#2d4a7c"
BACK, GAP = "back", "gap"
SIDEWAYS = "|"  # after a card's name: as it is drawn when only its left edge shows

Deck = dict[str, Image.Image]

_OUTLINE = '<rect x=".6" y=".6" width="98.8" height="138.8" rx="7" {}/>'
_BLANK = _OUTLINE.format(f'fill="{PAPER}" stroke="#8d897d" stroke-width="1.2"')
_WEAVE = (
    '<pattern id="weave" width="10" height="10" patternUnits="userSpaceOnUse">'
    f'<path d="M0 0h10v10H0z" fill="{BLUE}"/><path d="m0 0 10 10M10 0 0 10" stroke="#4d6690"/>'
    "</pattern>"
)


def height_of(width: int) -> int:
    return round(1.4 * width)


@lru_cache(8)
def deck_of(art: str, width: int) -> Deck:
    """Each card by its name, and `BACK` and `GAP`. The art has no text, so it needs no font."""
    drawings = {name: _face(*name) for name in DECK}
    drawings |= {name + SIDEWAYS: _face(name[0], name[1], sideways=True) for name in DECK}
    drawings[BACK] = (
        f'{_BLANK}<rect x="4" y="4" width="92" height="132" rx="4" fill="url(#weave)"/>'
    )
    drawings[GAP] = _OUTLINE.format('opacity=".16"')
    height = height_of(width)
    row = "".join(
        f'<g transform="translate({place * width}) scale({width / 100} {height / 140})">{card}</g>'
        for place, card in enumerate(drawings.values())
    )
    size = f'width="{len(drawings) * width}" height="{height}"'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" {size}><defs>{art}{_WEAVE}</defs>{row}</svg>'
    sheet = Image.open(BytesIO(resvg_py.svg_to_bytes(svg, skip_system_fonts=True)))
    return {
        name: sheet.crop((place * width, 0, (place + 1) * width, height))
        for place, name in enumerate(drawings)
    }


def _face(rank: str, suit: str, *, sideways: bool = False) -> str:
    ink = RED if suit in "HD" else BLACK
    pen = f'fill="none" stroke="{ink}" stroke-width="3.9" stroke-linecap="round"'
    rest = (
        f'<use href="#suit-{suit}" x="5" y="33" width="24" height="24"/>'
        if sideways
        else f'<use href="#suit-{suit}" x="67" y="5" width="26" height="26"/>'
        f'<use href="#art-{rank}{suit}" y="36" width="100" height="104"/>'
    )
    return (
        f'{_BLANK}<g fill="{ink}" stroke-linejoin="round">'
        f'<use href="#rank-{rank}" x="7" y="5" width="26" height="26" {pen}/>{rest}</g>'
    )
