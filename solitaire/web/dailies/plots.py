"""The plot of a board's wins against par. Every measure is a percentage of the plot."""

from collections import Counter
from typing import NamedTuple

MOST_BARS, FEWEST_BARS = 24, 12
TICK_EVERY = 4
FURTHEST = 3  # times par; slower wins share the last bar, or one of them would flatten the rest


class Bar(NamedTuple):
    x: float
    height: float
    moves: str
    players: int
    mine: bool


class Plot(NamedTuple):
    bars: list[Bar]
    width: float
    par: float
    ticks: list[tuple[float, int]]
    wins: int


def plot_of(wins: list[tuple[int, int]], par: int, mine: int | None) -> Plot:
    """`wins` holds pairs of (moves, how many players won in that many), fewest moves first."""
    fewest = min(par, wins[0][0])
    most = max(par, min(wins[-1][0], FURTHEST * par))
    step = (most - fewest) // (MOST_BARS - 2) + 1
    # Par begins a bar, with a spare one on the left so that its label has room.
    start = par - step * (-((fewest - par) // step) + 1)
    count = max(FEWEST_BARS, (most - start) // step + 1)
    width = 100 / count

    def place(moves: int) -> int:
        return min((moves - start) // step, count - 1)

    def label(bar: int) -> str:
        low = start + bar * step
        if bar == count - 1 and wins[-1][0] >= low + step:
            return f"{low} or more"
        return f"{low}–{low + step - 1}" if step > 1 else str(low)

    players: Counter[int] = Counter()
    for moves, winners in wins:
        players[place(moves)] += winners
    tallest, own = max(players.values()), None if mine is None else place(mine)
    return Plot(
        bars=[
            Bar(bar * width, 100 * winners / tallest, label(bar), winners, bar == own)
            for bar, winners in players.items()
        ],
        width=width,
        par=place(par) * width,
        ticks=[
            (bar * width, start + bar * step)
            for bar in range(1, count)
            if (bar - place(par)) % TICK_EVERY == 0
        ],
        wins=players.total(),
    )
