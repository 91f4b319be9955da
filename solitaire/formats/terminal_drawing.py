"""A position drawn for a terminal, as its player saw it."""

from itertools import zip_longest

from solitaire.engine import Position
from solitaire.engine.cards import Card, is_face_down

_BACK, _EMPTY = "##", "--"


def draw(position: Position) -> str:
    variant = position.variant
    side = {
        "Foundations": [pile[-1] if pile else _EMPTY for pile in position.foundations],
        "Cells": ["".join(position[name]) or _EMPTY for name in variant.cell_piles],
        "Reserve": [card for name in variant.reserve_piles for card in position[name] or [_EMPTY]],
        "Stock": [f"{len(position['s'])} left"] if "s" in variant.piles else [],
        "Waste": list(position["w"][-3:] or [_EMPTY]) if "w" in variant.piles else [],
    }
    lines = [f"{label + ':':<13}{' '.join(cards)}" for label, cards in side.items() if cards]
    columns = ([_face(card) for card in pile] for pile in position.tableau)
    rows = [variant.tableau_piles, *zip_longest(*columns, fillvalue="")]
    lines += ["", *("".join(f"{cell:<4}" for cell in row).rstrip() for row in rows)]
    return "\n".join(lines)


def _face(card: Card) -> str:
    return _BACK if is_face_down(card) else card
