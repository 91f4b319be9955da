"""A position drawn for a terminal, as its player saw it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby, zip_longest

from solitaire.engine import Position
from solitaire.engine.cards import Card
from solitaire.engine.places import PITCH, Fan, Place, arrangements

_BACK, _EMPTY = "##", "--"
_COLUMN, _SIDEWAYS_COLUMN = 4, 9  # characters from one pile to the next


def draw(position: Position) -> str:
    variant = position.variant
    piles = {name: [*map(_face, cards)] for name, cards in position.visible().items()}

    def tops(names: Sequence[str]) -> list[str]:
        return [piles[name][-1] if piles[name] else _EMPTY for name in names]

    stock = piles.get("s")
    side = {
        "Foundations": tops(variant.foundation_piles),
        "Cells": tops(variant.cell_piles),
        "Reserve": _reserve([piles[name] or [_EMPTY] for name in variant.reserve_piles]),
        "Stock": [] if stock is None else [f"{len(stock)} left", *set(stock[-1:]) - {_BACK}],
        "Waste": piles["w"][-3:] or [_EMPTY] if "w" in piles else [],
    }
    lines = [f"{label + ':':<13}{' '.join(cards)}" for label, cards in side.items() if cards]
    places = arrangements(variant)[0].places
    return "\n".join(
        [*lines, *_tableau({name: places[name] for name in variant.tableau_piles}, piles)]
    )


def _reserve(piles: Sequence[Sequence[str]]) -> list[str]:
    """A bar divides the piles, if any has several cards."""
    between = " | " if any(pile[1:] for pile in piles) else " "
    return between.join(map(" ".join, piles)).split()


def _tableau(places: Mapping[str, Place], piles: Mapping[str, Sequence[str]]) -> Iterator[str]:
    """Each row of piles, under their names."""
    left = min(place.x for place in places.values())
    sideways = any(place.fan is Fan.RIGHT for place in places.values())
    scale = (_SIDEWAYS_COLUMN if sideways else _COLUMN) / PITCH
    in_order = sorted(places, key=lambda name: (places[name].y, places[name].x))
    for _, row in groupby(in_order, lambda name: places[name].y):
        names = list(row)
        starts = [round((places[name].x - left) * scale) for name in names]
        columns = [[" ".join(piles[name])] if sideways else piles[name] for name in names]
        yield ""
        for cells in (names, *zip_longest(*columns, fillvalue="")):
            yield _line(zip(starts, cells, strict=True))


def _line(cells: Iterable[tuple[int, str]]) -> str:
    line = ""
    for start, text in cells:
        line = f"{line:<{start}}{text} "
    return line.rstrip()


def _face(card: Card | None) -> str:
    return card or _BACK
