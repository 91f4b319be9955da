"""Positions in the form that a search can copy and hash quickly.

A card is its place in `DECK`, plus DOWN when it is face down, and a pile is `bytes`. A state is
the tableau, reserve and cell piles, followed by the four slots that are named below.
"""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

from solitaire.engine import Move, Position
from solitaire.engine.cards import DECK, Pile, face_down
from solitaire.engine.definition import Clears

State: TypeAlias = tuple[bytes, ...]
Moves: TypeAlias = tuple[tuple[str, str, int], ...]  # plain tuples are quicker to make than Move
Step: TypeAlias = tuple[State, Moves]
# A state, the moves that led to it from its parent node, that node, and the moves made in all.
Node: TypeAlias = tuple[State, Moves, Any, int]

STOCK = -4  # the next card first, and none marked DOWN
WASTE = -3
REDEALS = -2  # a byte for each that is left
HOME = -1  # the height of each foundation, then the base rank

DOWN = 64
NO_BASE = 13

# Sets of cards, as bit masks.
PACK = (1 << 52) - 1
SUIT = (1 << 13) - 1
ACES = sum(1 << ace for ace in range(0, 52, 13))
KINGS = ACES << 12
NOT_KINGS = PACK - KINGS

CODES = {card: code for code, card in enumerate(DECK)}
CODES |= {face_down(card): code + DOWN for card, code in CODES.items()}
FACE_UP = bytes(code % DOWN for code in range(256))  # for `bytes.translate`

K = TypeVar("K")
V = TypeVar("V")


class Memo(dict[K, V]):
    """A function's results. A hit costs a third of what it does with `functools.cache`."""

    def __init__(self, function: Callable[[K], V]) -> None:
        self._function = function

    def __missing__(self, key: K) -> V:
        value = self[key] = self._function(key)
        return value


def pack(position: Position) -> State:
    variant = position.variant
    names = variant.tableau_piles + variant.reserve_piles + variant.cell_piles
    stock, waste = (_pack(position[name]) if name in variant.piles else b"" for name in "sw")
    base = position.base_rank
    # Where whole runs leave, the cards that remain say all that there is to know.
    by_card = variant.definition.clears is Clears.CARD_BY_CARD
    heights = [len(pile) if by_card else 0 for pile in position.foundations]
    return (
        *(_pack(position[name]) for name in names),
        stock[::-1].translate(FACE_UP),
        waste,
        bytes(position.redeals_left),
        bytes([*heights, NO_BASE if base is None else base]),
    )


def root(state: State) -> Node:
    return state, (), None, 0


def is_won(state: State) -> bool:
    return not any(state[:REDEALS])


def line_to(node: Node) -> list[Move]:
    """The moves from the root of a search to this node."""
    backwards: list[Move] = []
    while node:
        _, moves, node, _ = node
        backwards += (Move(*move) for move in reversed(moves))
    return backwards[::-1]


def _pack(pile: Pile) -> bytes:
    return bytes(map(CODES.__getitem__, pile))
