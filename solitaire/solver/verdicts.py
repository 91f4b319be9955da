"""The verdict on a position: whether it can be won."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import StrEnum, auto
from math import ceil

from solitaire.engine import Deals, Move, Position, replay

from .budget import Budget, Meter, OutOfBudget
from .cuts import Pruning, haste_is_sound
from .planner import Planner
from .scorer import Scorer
from .search import Beam, DepthFirst
from .sketch import can_sketch
from .state import Node, line_to, root
from .tree import Tree
from .weights import varied, weights_for

FIRST_WIDTH = 8
# How many positions another search has for each that a beam searched.
DEPTH_FIRST_SHARE = 0.3
FORCED_SHARE = 1.2  # where every move must be made before a deal
LATER_SHARE = 4  # once hasty pruning has run out of positions, which suggests a loss
PLANNER_SHARE = 2


class Verdict(StrEnum):
    WINNABLE = auto()
    UNWINNABLE = auto()
    UNKNOWN = auto()


@dataclass(frozen=True)
class Result:
    verdict: Verdict
    line: list[Move] | None = None
    shortest: bool = False  # proven: no shorter line wins
    positions: int = 0  # how many were searched


def solve(position: Position, budget: Budget) -> Result:
    """Search from this position, with every face-down card known."""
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


def _search(position: Position, meter: Meter) -> Node | None:
    """The searches in order, each until it wins or has nothing left to try."""
    variant, sound = position.variant, Tree(position, Pruning.KEEPS_A_WIN)
    start, turn_left = sound.start, sound.turn_left(sound.start)
    if sound.is_dead(start):
        return None
    if can_sketch(variant) and not turn_left:
        planner = Planner(variant, root(start), meter)
        planner.run(1)  # most losses show at the first try, and a win is better left to a beam
        won = None if planner.finished else _in_turns(sound, planner, meter, PLANNER_SHARE)
        if won or planner.proved_lost:
            return won
        del planner
    share = FORCED_SHARE if _is_forced(sound) else DEPTH_FIRST_SHARE
    # Hasty pruning finds most wins sooner, but can miss one, so it cannot prove a loss.
    if not haste_is_sound(variant, turn_left=turn_left):
        hasty = Tree(position, Pruning.HASTY)
        if won := _in_turns(hasty, DepthFirst(hasty, meter), meter, share):
            return won
        del hasty
        share = LATER_SHARE
    return _in_turns(sound, DepthFirst(sound, meter), meter, share)


def _in_turns(tree: Tree, other: Planner | DepthFirst, meter: Meter, share: float) -> Node | None:
    """Ever wider beams take turns with another search, until one wins or has seen all."""
    weights, width = weights_for(tree.variant), FIRST_WIDTH
    scorer = Scorer(tree.variant, weights)
    while True:
        beam, before = Beam(tree, scorer, meter, width), meter.positions
        meter.set_aside = other.entries
        won = beam.run(root(tree.start))
        if won or not beam.left_any_out:
            return won
        del beam
        # A depth-first search counts the tree's memory as its own.
        meter.set_aside = scorer.entries + (tree.entries if isinstance(other, Planner) else 0)
        won = other.run(ceil(share * (meter.positions - before)))
        if won or other.finished:
            return won
        if _is_forced(tree):
            scorer, width = Scorer(tree.variant, varied(weights, width)), width * 3 // 2
        else:
            width *= 2


def _is_forced(tree: Tree) -> bool:
    """Whether every move must be made before a deal, which leaves few games to choose from.

    There, many beams of different opinions win more than a few wide ones, and a depth-first search
    wins too.
    """
    return tree.turn_left(tree.start) and tree.variant.deals is Deals.WHEN_NO_MOVE_IS_LEFT


def proven(position: Position, line: list[Move]) -> list[Move]:
    """The line, once the engine has played it to a win."""
    if not replay(position, line).won:
        raise ValueError("The line does not win")
    return line


@contextmanager
def no_garbage_collection() -> Iterator[None]:
    """Nodes form no cycles, so scanning them all again and again would be wasted time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
