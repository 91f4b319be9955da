"""Solving a position and shortening a win. The compiled search is loaded at the first call."""

from solitaire.engine import Move, Position

from .klondike import loss_prover
from .search.budget import Budget, Meter, OutOfBudget, load
from .search.verdicts import Result, Verdict, proven


def solve(position: Position, budget: Budget) -> Result:
    """Search from this position, with every face-down card known."""
    load()
    from .search.portfolio import search

    meter = Meter(budget)
    try:
        line = [] if position.won else search(position, meter, loss_prover(position, meter))
    except OutOfBudget:
        return Result(Verdict.UNKNOWN, positions=meter.positions)
    if line is None:
        return Result(Verdict.UNWINNABLE, positions=meter.positions)
    return Result(Verdict.WINNABLE, line, not line, meter.positions)


def shorten(position: Position, line: list[Move], budget: Budget) -> Result:
    """The shortest win that can be made of this one within the budget."""
    load()
    from .search.shortening import cut_short

    meter, shortest = Meter(budget), True
    if proven(position, line):
        line, shortest = cut_short(position, line, meter)
    return Result(Verdict.WINNABLE, proven(position, line), shortest, meter.positions)


def shortened(position: Position, line: list[Move], budget: Budget) -> list[Move]:
    """Only the line of `shorten`."""
    return shorten(position, line, budget).line or []


def solve_and_shorten(opening: Position, seconds: float) -> tuple[Verdict, list[Move] | None]:
    found = solve(opening, Budget(seconds=0.85 * seconds))
    line = found.line and shortened(opening, found.line, Budget(seconds=0.15 * seconds))
    return found.verdict, line
