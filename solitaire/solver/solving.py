"""Deciding whether a position can be won."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import StrEnum, auto

from solitaire.engine import Move, Position, replay

from .budget import Budget, Meter
from .scoring import Scorer
from .search import OutOfBudget, find_win
from .state import line_to, pack
from .tree import Pruning, Tree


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
    meter, scorer, start = Meter(budget), Scorer(position.variant), pack(position)
    with no_garbage_collection():
        # Short cuts find most wins sooner, but only a search without them proves a loss.
        for pruning in (Pruning.HASTY, Pruning.KEEPS_A_WIN):
            tree = Tree(position.variant, pruning)
            try:
                won = find_win(tree, scorer, start, meter)
            except OutOfBudget:
                return Result(Verdict.UNKNOWN, positions=meter.positions)
            if won:
                line = proven(position, line_to(won))
                return Result(Verdict.WINNABLE, line, not line, meter.positions)
            if not tree.cut_corners:
                break
    return Result(Verdict.UNWINNABLE, positions=meter.positions)


def proven(position: Position, line: list[Move]) -> list[Move]:
    """The line, once the engine has played it to a win."""
    if not replay(position, line).won:
        raise ValueError("The line does not win")
    return line


@contextmanager
def no_garbage_collection() -> Iterator[None]:
    """Nodes form no cycles, and scanning them for some would take a third of a search's time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
