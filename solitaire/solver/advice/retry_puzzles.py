"""A second try at a lost game: the choice at which it was lost, with every move there judged."""

from itertools import accumulate, pairwise
from typing import NamedTuple

from solitaire.engine import Move, Position, legal_moves
from solitaire.solver.search.verdicts import Verdict

from .verdict_table import VerdictTable

RETRY_SHORTENING_SECONDS = 0.1  # for each winning move


class Retry(NamedTuple):
    """The choice at which a game was lost. Any move that is in neither list is proven to lose."""

    made: int  # moves before it
    wins: list[list[Move]]  # a line for each move that wins
    unknown: list[Move]


def retry(
    opening: Position, line: list[Move], known: list[Move] | None, seconds: float
) -> Retry | Verdict:
    """If no move of the line is proven to have lost a win, its one verdict, or else `unknown`."""
    table = VerdictTable(opening, known, seconds)
    path = list(accumulate(line, table.play, initial=opening))
    table.judge([path], share=0.5)
    verdicts = list(map(table.verdict, path))
    changes = list(pairwise(verdicts))
    if (Verdict.WINNABLE, Verdict.UNWINNABLE) not in changes:
        return verdicts[0] if len(set(verdicts)) == 1 else Verdict.UNKNOWN
    made = changes.index((Verdict.WINNABLE, Verdict.UNWINNABLE))
    onward = {move: table.play(path[made], move) for move in legal_moves(path[made])}
    table.judge([[after] for after in onward.values()], share=0.8)
    wins, unknown = [], []
    for move, after in onward.items():
        time = min(RETRY_SHORTENING_SECONDS, table.meter.seconds_left)
        if (rest := table.shortest_win(after, time)) is not None:
            wins.append([move, *rest])
        elif table.verdict(after) is Verdict.UNKNOWN:
            unknown.append(move)
    return Retry(made, sorted(wins, key=len), unknown)
