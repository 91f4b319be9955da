"""The way between the engine's positions and moves, and the compiled search's nodes and steps."""

from collections.abc import Iterable
from itertools import accumulate
from typing import Any

import numpy as np

from solitaire.engine import Move, Position, Variant, apply, canonical
from solitaire.engine.legal import next_deal
from solitaire.engine.moves import destination

from .card_sets import CODES, DOWN
from .core import lines
from .core.heuristic import WEIGHTS
from .core.records import DEAL, MOST_MOVES, NO_BASE, NODE, PILE, PILE_BITS
from .dominance import Pruning
from .tables import pile_names, tables
from .weights import Weights


class Tree:
    """A game's positions and the steps between them, less those that `pruning` leaves out."""

    def __init__(self, variant: Variant, pruning: Pruning) -> None:
        self.variant, self.names = variant, pile_names(variant)
        self.record = tables(variant, pruning).copy()[0]

    def node(self, position: Position) -> Any:
        """An array of one node."""
        piles = [
            [CODES[card] for card in position[name]] if name in self.variant.piles else []
            for name in self.names
        ]
        stock = self.names.index("s")
        piles[stock] = [code % DOWN for code in reversed(piles[stock])]
        nodes, base = np.zeros(1, NODE), position.base_rank
        cards = [code for pile in piles for code in pile]
        nodes["cards"][0, : len(cards)] = cards
        nodes["starts"][0, 1 : len(piles) + 1] = list(accumulate(map(len, piles)))
        nodes["redeals"], nodes["base_rank"] = (
            position.redeals_left,
            NO_BASE if base is None else base,
        )
        return nodes

    def is_dead(self, nodes: Any) -> bool:
        """True only if the first of `nodes` cannot be won."""
        return lines.examine(self.record, nodes[0])[2]

    def spelt_out(self, nodes: Any, steps: Iterable[int]) -> list[int]:
        """The single moves of these steps, which are played on the first of `nodes`."""
        taken = np.array(steps, np.int32)
        moves = np.empty(len(taken) * MOST_MOVES, np.int32)
        return list(moves[: lines.spell_out(self.record, nodes[0], taken, moves)].tolist())

    def line(self, position: Position, moves: Iterable[int]) -> tuple[list[Move], Position]:
        """Single moves in the engine's words, and where the engine says that they lead."""
        line = []
        for code in moves:
            line.append(move := self.move(position, code))
            position = apply(position, move)
        return line, position

    def move(self, position: Position, code: int) -> Move:
        source, target, cards = code & PILE, code >> PILE_BITS & PILE, code >> 2 * PILE_BITS
        if source == DEAL:
            deal = next_deal(position)
            assert deal is not None
            return deal
        return canonical(self.variant, Move(self.names[source], self.names[target], cards))

    def codes(self, position: Position, line: Iterable[Move]) -> list[int]:
        """The reverse of `line`. Raises IllegalMove."""
        codes = []
        for move in line:
            after, code = apply(position, move), DEAL
            if move.target:
                target = move.target if move.pair else destination(position, move)
                places = self.names.index(move.source) | self.names.index(target) << PILE_BITS
                code = places | move.cards << 2 * PILE_BITS
            codes.append(code)
            position = after
        return codes


def weighing(weights: Weights) -> Any:
    """The weights as a record."""
    return np.array([tuple(getattr(weights, name) for name in WEIGHTS.names or ())], WEIGHTS)[0]
