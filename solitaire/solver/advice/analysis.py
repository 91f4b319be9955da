"""The analysis of a game that is over: where it was lost, and whether that was a mistake."""

from itertools import pairwise
from typing import NamedTuple

from solitaire.engine import RESIGN, UNDO, IllegalMove, Move, Position
from solitaire.engine.play import NOTHING_TO_UNDO
from solitaire.solver.search.budget import Budget, Meter
from solitaire.solver.search.verdicts import Verdict

from .chances import Chance, chances, views
from .judgements import Judgement, judge
from .stretches import Stretch, costliest_stretches
from .verdict_table import VerdictTable

SHORTENING_SHARE = 0.2  # of an analysis's time
FINAL_LINE_SHARE = 0.7  # of the other time, spent on the final line before undone moves
VERDICTS_SHARE = 0.45  # of a review's time, if any card was hidden
JUDGEMENT_SHARE, UNDONE_SHARE = 0.55, 0.2  # of the time then left, for a move that lost
STRETCHES_SHARE = 0.6  # of a won game's time after its verdicts, if any card was hidden
MOST_JUDGED = 3  # of the moves that lost while a card was unseen


class Analysis(NamedTuple):
    verdicts: list[Verdict]  # of the opening, and after each move
    losing_move: int | None  # the index of the move of the final line that threw the win away
    better_line: list[Move] | None  # a win from just before that move, or else from the end
    best_line: list[Move] | None  # the shortest known win from the opening


class Review(NamedTuple):
    """An analysis, and how the game looked to a player who could not see the face-down cards."""

    analysis: Analysis
    judgements: dict[int, Judgement]  # by the index of a move that lost, even if it was undone
    chances: list[Chance]
    stretches: list[Stretch]  # of a won game


def analyse(
    opening: Position, moves: list[Move], known: list[Move] | None, seconds: float
) -> Analysis:
    """Judge every position of a game. `moves` is all that was played, undos too."""
    table = VerdictTable(opening, known, (1 - SHORTENING_SHARE) * seconds)
    positions, path = [opening], [opening]
    indices: list[int] = []  # where each move of the path stands in `moves`
    abandoned = []
    for index, move in enumerate(moves):
        if move == UNDO:
            if not indices:
                raise IllegalMove(NOTHING_TO_UNDO)
            if moves[index - 1] != UNDO:
                abandoned.append(path.copy())
            path.pop()
            indices.pop()
        elif move != RESIGN:
            path.append(table.play(path[-1], move))
            indices.append(index)
        positions.append(path[-1])
    table.judge([path], FINAL_LINE_SHARE if abandoned else 1)
    table.judge([*abandoned, path])

    losing_move = better_line = None
    share = SHORTENING_SHARE * seconds / 2
    for index, (before, after) in zip(indices, pairwise(path), strict=True):
        if (table.verdict(before), table.verdict(after)) == (Verdict.WINNABLE, Verdict.UNWINNABLE):
            losing_move, better_line = index, table.shortest_win(before, share)
    if losing_move is None and not path[-1].won:
        better_line = table.shortest_win(path[-1], share)
    best_line = table.shortest_win(opening, share)
    return Analysis(list(map(table.verdict, positions)), losing_move, better_line, best_line)


def review(
    opening: Position, moves: list[Move], known: list[Move] | None, seconds: float
) -> Review:
    meter, game = Meter(Budget(seconds=seconds)), views(opening, moves)
    share = VERDICTS_SHARE if any(game[0].unseen) else 1
    analysis = analyse(opening, moves, known, share * meter.seconds_left)
    losing = analysis.losing_move
    fatal = [
        index
        for index, change in enumerate(pairwise(analysis.verdicts))
        if change == (Verdict.WINNABLE, Verdict.UNWINNABLE)
    ]
    fatal.sort(key=lambda index: index != losing)
    too_many = [index for index in fatal if any(game[index].unseen)][MOST_JUDGED:]
    judgements = {}
    for index in (index for index in fatal if index not in too_many):
        win, share = (
            (analysis.better_line, JUDGEMENT_SHARE) if index == losing else (None, UNDONE_SHARE)
        )
        judgements[index] = judge(game[index], moves[index], win, share * meter.seconds_left)
    stretches: list[Stretch] = []
    if game[-1].position.won:
        time = (STRETCHES_SHARE if any(game[0].unseen) else 1) * meter.seconds_left
        stretches, best_line = costliest_stretches(game, moves, analysis.best_line, time)
        analysis = analysis._replace(best_line=best_line)
    around = [] if losing is None else [losing, losing + 1]
    odds = chances(game, analysis.verdicts, meter.seconds_left, around)
    return Review(analysis, judgements, odds, stretches)
