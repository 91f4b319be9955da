"""Plots, as `shell/plot.html` draws them. Every measure is a percentage of the plot.

A plot has a column for each of its values, and its ticks are placed by the number of a column.
"""

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple


class Value(NamedTuple):
    amount: float | None  # None leaves its column empty
    label: str = ""
    highlighted: bool = False


class Mark(NamedTuple):
    x: float  # a bar's left edge, or a point's centre
    y: float  # from the bottom
    value: Value


class Label(NamedTuple):
    at: float  # from the left, or for a level from the top
    text: str


class Plot(NamedTuple):
    marks: list[Mark]
    ticks: list[Label]
    bar_width: float | None = None  # a line has none
    reference: Label | None = None  # an upright line
    levels: Sequence[Label] = ()

    @property
    def segments(self) -> list[tuple[Mark, Mark]]:
        return list(pairwise(self.marks))


def bar_plot(
    values: Sequence[Value],
    ticks: Mapping[float, str] = {},
    reference: tuple[float, str] | None = None,
) -> Plot:
    width = 100 / max(len(values), 1)
    tallest = max((value.amount or 0 for value in values), default=0) or 1
    marks = [
        Mark(round(column * width, 2), round(100 * value.amount / tallest, 1), value)
        for column, value in enumerate(values)
        if value.amount is not None
    ]
    upright = _label(*reference, width) if reference else None
    return Plot(marks, [_label(*tick, width) for tick in ticks.items()], round(width, 2), upright)


def line_plot(
    values: Sequence[Value],
    ticks: Mapping[float, str],
    worded: Callable[[float], str],
    including: Sequence[float] = (),
) -> Plot:
    """It spans its amounts and those that it is `including`. There must be at least one."""
    amounts = [*including, *(value.amount for value in values if value.amount is not None)]
    low, high, width = min(amounts), max(amounts), 100 / len(values)

    def height(amount: float) -> float:
        return round(100 * (amount - low) / (high - low), 1) if high > low else 50

    marks = [
        Mark(round((column + 0.5) * width, 2), height(value.amount), value)
        for column, value in enumerate(values)
        if value.amount is not None
    ]
    levels = [Label(100 - height(amount), worded(amount)) for amount in sorted({low, high})]
    return Plot(marks, [_label(*tick, width) for tick in ticks.items()], levels=levels)


def _label(column: float, text: str, width: float) -> Label:
    return Label(round(column * width, 2), text)
