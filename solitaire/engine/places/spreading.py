"""Where each card of a still picture lies. `layout.js` does the same for a board that moves."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from solitaire.engine.cards import Card

from .arranging import Arrangement
from .blocks import CARD_HEIGHT, Block, Fan, Place

FACE_UP, FACE_DOWN = 0.38, 0.12  # how much of a covered card shows, where there is room


class Drawn(NamedTuple):
    x: float
    y: float
    card: Card | None  # None for a back, and for an empty pile's outline
    empty: bool = False
    sideways: bool = False  # it is partly covered, so its suit goes under its rank


def spread(
    arrangement: Arrangement, piles: Mapping[str, Sequence[Card | None]], height: float = 0
) -> Iterator[Drawn]:
    """What shows of `Position.visible()`, bottom first, on a table of at least this height."""
    table = Block(arrangement.places, arrangement.width, arrangement.height).grown(height)
    lying = [place for name, place in table.places.items() if place.overlaps and piles.get(name)]
    for name, place in table.places.items():
        if place in lying:
            covered = any(_meet(place, other) for other in lying[lying.index(place) + 1 :])
            yield Drawn(place.x, place.y, piles[name][-1], sideways=covered)
        elif piles.get(name):
            yield from _fanned(place, piles[name])
        elif name in piles and not place.overlaps:
            yield Drawn(place.x, place.y, None, empty=True)


def _meet(one: Place, other: Place) -> bool:
    return abs(one.x - other.x) < 1 and abs(one.y - other.y) < CARD_HEIGHT


def _fanned(place: Place, pile: Sequence[Card | None]) -> Iterator[Drawn]:
    cards = pile[-1:] if place.fan is Fan.NONE else pile[-(place.shows or len(pile)) :]
    steps = [FACE_UP if card else FACE_DOWN for card in cards[:-1]]
    squeeze = min(1, place.reach / (sum(steps) or 1))
    for at, (card, offset) in enumerate(zip(cards, accumulate(steps, initial=0.0), strict=True)):
        if place.fan is Fan.RIGHT:
            yield Drawn(place.x + offset * squeeze, place.y, card, sideways=at < len(steps))
        else:
            yield Drawn(place.x, place.y + offset * squeeze, card)
