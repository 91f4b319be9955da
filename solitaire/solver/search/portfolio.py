"""A portfolio of searches that share one budget: beams to find a win, and one to prove a loss."""

from math import ceil
from typing import Protocol

from solitaire.engine.definition import Deals

from .beam import Beam
from .budget import Meter
from .depth_first import DepthFirst
from .heuristic import Heuristic
from .state import Node, root
from .tree import Tree
from .weights import varied, weights_for

FIRST_WIDTH = 8


class ResumableSearch(Protocol):
    @property
    def finished(self) -> bool: ...
    @property
    def entries(self) -> int: ...
    def run(self, positions: int) -> Node | None: ...


def alternate_with_beams(
    tree: Tree, other: ResumableSearch, meter: Meter, share: float
) -> Node | None:
    """Ever wider beams alternate with another search, until one wins or has seen all.

    The other search gets `share` positions for each that a beam searched.
    """
    weights, width = weights_for(tree.variant), FIRST_WIDTH
    heuristic = Heuristic(tree.variant, weights)
    while True:
        beam, before = Beam(tree, heuristic, meter, width), meter.positions
        meter.paused_entries = other.entries
        won = beam.run(root(tree.start))
        if won or not beam.left_any_out:
            return won
        del beam
        # A depth-first search counts the tree's memory as its own.
        meter.paused_entries = heuristic.entries + (
            0 if isinstance(other, DepthFirst) else tree.entries
        )
        won = other.run(ceil(share * (meter.positions - before)))
        if won or other.finished:
            return won
        if is_forced(tree):
            heuristic, width = Heuristic(tree.variant, varied(weights, width)), width * 3 // 2
        else:
            width *= 2


def is_forced(tree: Tree) -> bool:
    """Whether every move must be made before a deal, which leaves few games to choose from.

    There, many beams of different opinions win more than a few wide ones, and a depth-first search
    wins too.
    """
    return (
        tree.deal_left(tree.start) and tree.variant.definition.deals is Deals.WHEN_NO_MOVE_IS_LEFT
    )
