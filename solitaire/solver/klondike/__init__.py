"""A planner for Klondike and the games like it, which proves losses far sooner than depth first."""

from solitaire.solver.search.budget import Meter
from solitaire.solver.search.portfolio import alternate_with_beams
from solitaire.solver.search.state import Node, root
from solitaire.solver.search.tree import Tree

from .abstraction import can_abstract
from .planner import Planner

PLANNER_SHARE = 2  # positions that the planner has for each that a beam searched


def plan(tree: Tree, meter: Meter) -> tuple[Node | None, bool]:
    """A win, if one is found, and whether a loss is proven. Other games get neither."""
    if not can_abstract(tree.variant) or tree.deal_left(tree.start):
        return None, False
    planner = Planner(tree.variant, root(tree.start), meter)
    planner.run(1)  # most losses show at the first try, and a win is better left to a beam
    won = None if planner.finished else alternate_with_beams(tree, planner, meter, PLANNER_SHARE)
    return won, planner.proved_lost
