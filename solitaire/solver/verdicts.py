"""The verdict on a position: whether it can be won."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import StrEnum, auto
from math import ceil

from solitaire.engine import Move, Position, replay

from .budget import Budget, Meter, OutOfBudget
from .cuts import Pruning, haste_is_sound
from .planner import Planner
from .scorer import Scorer
from .search import Beam, DepthFirst
from .sketch import can_sketch
from .state import Node, line_to, root
from .tree import Tree

FIRST_WIDTH = 8
# Positions searched depth first for each that a beam searched. The later share applies once
# hasty pruning has run out of positions, which suggests a loss.
DEPTH_FIRST_SHARE, LATER_DEPTH_FIRST_SHARE = 0.3, 4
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
    """Ever wider beams take turns with a depth-first search, until one wins or has seen all."""
    variant, sound = position.variant, Tree(position, Pruning.KEEPS_A_WIN)
    start, scorer = sound.start, Scorer(variant)
    if sound.is_dead(start):
        return None
    # Hasty pruning finds most wins sooner, but can miss one, so it cannot prove a loss.
    is_sound = haste_is_sound(variant, turn_left=sound.turn_left(start))
    tree = sound if is_sound else Tree(position, Pruning.HASTY)
    depth_first, width, share = DepthFirst(sound, meter), FIRST_WIDTH, DEPTH_FIRST_SHARE
    planner = None
    if can_sketch(variant) and not sound.turn_left(start):
        planner = Planner(variant, root(start), meter)
        planner.run(1)
        if planner.proved_lost:
            return None
    while True:
        beam, before = Beam(tree, scorer, meter, width), meter.positions
        meter.set_aside = depth_first.entries + (planner.entries if planner else 0)
        if won := beam.run(root(start)):
            return won
        if not beam.left_any_out:
            if tree is sound:
                return None
            tree, width, share = sound, FIRST_WIDTH, LATER_DEPTH_FIRST_SHARE
        del beam
        meter.set_aside = scorer.entries + (tree is not sound) * tree.entries
        if planner and not planner.gave_up:
            won = planner.run(ceil(PLANNER_SHARE * (meter.positions - before)))
            if won or planner.proved_lost:
                return won
        else:
            won = depth_first.run(ceil(share * (meter.positions - before)))
            if won or depth_first.finished:
                return won
        width *= 2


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
