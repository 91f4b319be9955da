"""Rectangles of piles, and the ways of putting them together. Lengths are in card widths."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from itertools import pairwise

CARD_HEIGHT = 1.4
GAP, ROW_GAP = 0.06, 0.14
AISLE = 0.24  # between piles of different kinds
PITCH = 1 + GAP


class Fan(StrEnum):
    """Which way a pile's cards are spread."""

    NONE = auto()
    DOWN = auto()
    RIGHT = auto()


@dataclass(frozen=True)
class Place:
    """Where a pile lies: the top left corner of its bottom card, in card widths."""

    x: float = 0
    y: float = 0
    fan: Fan = Fan.NONE
    reach: float = 0  # how far the top card may lie from the bottom one
    shows: int | None = None  # how many cards are fanned, from the top, if not all
    drop: float = 0  # the share of any spare height by which the pile moves down
    stretch: float = 0  # the share of it that `reach` gains
    overlaps: bool = False  # it lies over earlier piles, and leaves no outline when it is empty
    central: bool = False  # part of the figure that a left-handed table does not mirror


@dataclass(frozen=True)
class Block:
    places: Mapping[str, Place] = field(default_factory=dict)
    width: float = 0
    height: float = 0
    weight: float = 0  # its claim to spare height, against the blocks above and below it

    def moved(self, x: float, y: float) -> dict[str, Place]:
        return {name: replace(at, x=at.x + x, y=at.y + y) for name, at in self.places.items()}

    def grown(self, height: float) -> "Block":
        """With its spare height shared out."""
        spare = max(0, height - self.height)
        places = {
            name: replace(at, y=at.y + at.drop * spare, reach=at.reach + at.stretch * spare)
            for name, at in self.places.items()
        }
        return replace(self, places=places, height=self.height + spare)


def space(weight: float = 1) -> Block:
    """Nothing, until there is height to spare."""
    return Block(weight=weight)


def pile(name: str, fan: Fan = Fan.NONE, reach: float = 0, shows: int | None = None) -> Block:
    stretches = int(fan is Fan.DOWN and shows is None)
    return Block(
        {name: Place(fan=fan, reach=reach, shows=shows, stretch=stretches)},
        width=1 + reach * (fan is Fan.RIGHT),
        height=CARD_HEIGHT + reach * (fan is Fan.DOWN),
        weight=stretches,
    )


def scattered(places: Mapping[str, Place]) -> Block:
    """Squared piles at these places, wherever their origin is."""
    across, down = [at.x for at in places.values()], [at.y for at in places.values()]
    moved = Block(places).moved(-min(across), -min(down))
    return Block(moved, max(across) - min(across) + 1, max(down) - min(down) + CARD_HEIGHT)


def beside(blocks: Iterable[Block], gap: float = GAP) -> Block:
    """From left to right, with their tops level."""
    row = [block for block in blocks if block.places]
    if not row:
        return Block()
    height = max(block.height for block in row)
    places: dict[str, Place] = {}
    x = 0.0
    for block in row:
        places |= block.grown(height).moved(x, 0)
        x += block.width + gap
    return Block(places, x - gap, height, max(block.weight for block in row))


def apart(left: Block, right: Block, width: float) -> Block:
    """At the two ends of a row that is at least this wide."""
    if left.places and right.places:
        return beside([left, right], max(GAP, width - left.width - right.width))
    only, width = left if left.places else right, max(width, left.width, right.width)
    return replace(
        only, places=only.moved(0 if left.places else width - only.width, 0), width=width
    )


def above(blocks: Iterable[Block], align: float = 0.5) -> Block:
    """From top to bottom. `align` is 0 for flush left, and 1 for flush right."""
    column = [block for block in blocks if block.places or block.weight]
    width = max((block.width for block in column), default=0)
    weight = sum(block.weight for block in column)
    places: dict[str, Place] = {}
    y = drop = 0.0
    for block in column:
        share = block.weight / (weight or 1)
        y += ROW_GAP if places and block.places else 0
        for name, at in block.moved((width - block.width) * align, y).items():
            places[name] = replace(at, drop=drop + at.drop * share, stretch=at.stretch * share)
        y, drop = y + block.height, drop + share
    return Block(places, width, y, weight)


def in_rows(blocks: Sequence[Block], rows: int, gap: float = GAP) -> list[Block]:
    """In reading order, shared evenly among at most this many rows."""
    across, longer = divmod(len(blocks), rows)
    starts = [row * across + min(row, longer) for row in range(rows + 1)]
    return [beside(blocks[start:end], gap) for start, end in pairwise(starts) if start < end]


def in_columns(blocks: Sequence[Block], rows: int) -> Block:
    return beside(above(blocks[at : at + rows]) for at in range(0, len(blocks), rows))


def spaced(rows: Iterable[Block], align: float = 0.5) -> Block:
    """Rows that move apart to use spare height, and keep to the middle of it."""
    parts = [part for row in rows for part in (space(), row)]
    return above([space(), *parts, space(2)], align)
