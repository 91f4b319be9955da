"""A planner for Klondike and the games like it, which proves losses sooner than a search."""

from collections.abc import Callable
from functools import cache

from solitaire.engine import Position
from solitaire.solver.search.budget import Meter

from .abstraction import can_abstract
from .planner import Planner

SHARE = 0.2  # of the positions that a search had. Each costs the planner ten times as much.


def loss_prover(position: Position, meter: Meter) -> Callable[[int], bool]:
    """A function that plans on for its share of so many positions, and says if the game is lost."""
    if not can_abstract(position):
        return lambda searched: False
    planner = cache(lambda: Planner(position, meter))  # most searches end before they need it
    return lambda searched: planner().run(int(SHARE * searched))
