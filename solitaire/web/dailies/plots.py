"""The plot of a board's wins against par."""

from collections import Counter

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from solitaire.web.shell.plots import Plot, Value, bar_plot

MOST_BARS, FEWEST_BARS = 24, 12
TICK_EVERY = 4
FURTHEST = 3  # times par; slower wins share the last bar, or one of them would flatten the rest


def plot_of(wins: list[tuple[int, int]], par: int, mine: int | None) -> Plot:
    """`wins` holds pairs of (moves, how many players won in that many), fewest moves first."""
    fewest = min(par, wins[0][0])
    most = max(par, min(wins[-1][0], FURTHEST * par))
    step = (most - fewest) // (MOST_BARS - 2) + 1
    # Par begins a bar, with a spare one on the left so that its label has room.
    start = par - step * (-((fewest - par) // step) + 1)
    count = max(FEWEST_BARS, (most - start) // step + 1)

    def place(moves: int) -> int:
        return min((moves - start) // step, count - 1)

    def label(bar: int) -> str:
        low, high = start + bar * step, start + (bar + 1) * step - 1
        if bar == count - 1 and wins[-1][0] > high:
            words = ngettext(
                "%(players)s in %(low)s or more moves", "%(players)s in %(low)s or more moves", low
            )
        elif step > 1:
            words = ngettext(
                "%(players)s in %(low)s–%(high)s moves",
                "%(players)s in %(low)s–%(high)s moves",
                high,
            )
        else:
            # Translators: How many players won in that many moves.
            words = ngettext("%(players)s in %(low)s move", "%(players)s in %(low)s moves", low)
        return words % {"players": players[bar], "low": low, "high": high}

    players: Counter[int] = Counter()
    for moves, winners in wins:
        players[place(moves)] += winners
    own = None if mine is None else place(mine)
    values = [Value(players.get(bar), label(bar), bar == own) for bar in range(count)]
    ticked = (bar for bar in range(1, count) if (bar - place(par)) % TICK_EVERY == 0)
    return bar_plot(
        values, {bar: str(start + bar * step) for bar in ticked}, (place(par), _("par"))
    )
