"""A hint for a game in play."""

from itertools import accumulate
from typing import NamedTuple

from solitaire.engine import Move, Position
from solitaire.solver.search.verdicts import Verdict

from .verdict_table import VerdictTable

HINT_SHORTENING_SECONDS = 0.06


class Hint(NamedTuple):
    verdict: Verdict
    move: Move | None = None
    line: list[Move] | None = None  # a whole win from the opening, by way of this position
    undo_to: int | None = None  # the most moves after which the game is known to be winnable


def hint(opening: Position, line: list[Move], known: list[Move] | None, seconds: float) -> Hint:
    """Advice after these moves. On a `known` winning line, it needs no search."""
    table = VerdictTable(opening, known, seconds)
    path = list(accumulate(line, table.play, initial=opening))
    now = path[-1]
    rest = table.win_from(now)
    if rest is None and table.examine(now, 0.8 * seconds) is Verdict.WINNABLE:
        # The first win found has needless moves, which would make silly hints.
        rest = table.shortest_win(now, min(HINT_SHORTENING_SECONDS, table.meter.seconds_left))
    if rest is not None:
        return Hint(Verdict.WINNABLE, rest[0] if rest else None, line + rest)
    if table.verdict(now) is Verdict.UNKNOWN:
        return Hint(Verdict.UNKNOWN)
    table.judge([path])
    wins = (made for made, position in enumerate(path) if table.win_from(position) is not None)
    return Hint(Verdict.UNWINNABLE, undo_to=max(wins, default=None))
