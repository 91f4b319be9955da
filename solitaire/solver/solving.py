"""Solving a position, by running each search that suits its game."""

from solitaire.engine import Move, Position

from .klondike import plan
from .search.budget import Budget, Meter, OutOfBudget, no_garbage_collection
from .search.depth_first import DepthFirst
from .search.dominance import Pruning, haste_is_sound
from .search.portfolio import alternate_with_beams, is_forced
from .search.scope import can_search
from .search.shortening import shortened
from .search.state import Node, line_to
from .search.tree import Tree
from .search.verdicts import Result, Verdict, proven

# How many positions the depth-first search has for each that a beam searched.
DEPTH_FIRST_SHARE = 0.3
FORCED_SHARE = 1.2  # where every move must be made before a deal
LATER_SHARE = 4  # once hasty pruning has run out of positions, which suggests a loss


def solve(position: Position, budget: Budget) -> Result:
    """Search from this position, with every face-down card known."""
    if not can_search(position.variant):
        return Result(Verdict.UNKNOWN)
    meter = Meter(budget)
    try:
        with no_garbage_collection():
            won = _search(position, meter)
    except OutOfBudget:
        return Result(Verdict.UNKNOWN, positions=meter.positions)
    if won is None:
        return Result(Verdict.UNWINNABLE, positions=meter.positions)
    line = proven(position, line_to(won))
    return Result(Verdict.WINNABLE, line, not line, meter.positions)


def solve_and_shorten(opening: Position, seconds: float) -> tuple[Verdict, list[Move] | None]:
    found = solve(opening, Budget(seconds=0.85 * seconds))
    line = found.line and shortened(opening, found.line, Budget(seconds=0.15 * seconds))
    return found.verdict, line


def _search(position: Position, meter: Meter) -> Node | None:
    """The searches in order, each until it wins or has nothing left to try."""
    sound = Tree(position, Pruning.KEEPS_A_WIN)
    if sound.is_dead(sound.start):
        return None
    won, proved_lost = plan(sound, meter)
    if won or proved_lost:
        return won
    share = FORCED_SHARE if is_forced(sound) else DEPTH_FIRST_SHARE
    # Hasty pruning finds most wins sooner, but can miss one, so it cannot prove a loss.
    if not haste_is_sound(position.variant, deal_left=sound.deal_left(sound.start)):
        hasty = Tree(position, Pruning.HASTY)
        if won := alternate_with_beams(hasty, DepthFirst(hasty, meter), meter, share):
            return won
        del hasty
        share = LATER_SHARE
    return alternate_with_beams(sound, DepthFirst(sound, meter), meter, share)
