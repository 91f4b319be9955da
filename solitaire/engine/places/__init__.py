"""Where a game's piles lie, in card widths. The browser, pictures and the terminal draw from it."""

from .arranging import Arrangement, arrangements, best_for
from .blocks import CARD_HEIGHT, PITCH, Fan, Place
from .spreading import Drawn, spread

__all__ = [
    "CARD_HEIGHT",
    "PITCH",
    "Arrangement",
    "Drawn",
    "Fan",
    "Place",
    "arrangements",
    "best_for",
    "spread",
]
