"""Hints for a game in play, and the analysis of one that is over."""

from itertools import accumulate, pairwise
from typing import NamedTuple

from solitaire.engine import RESIGN, UNDO, IllegalMove, Move, Position

from .budget import Budget
from .casebook import Casebook
from .shortcuts import shorten
from .verdicts import Verdict

HINT_SHORTENING_SECONDS = 0.5
SHORTENING_SHARE = 0.2  # of an analysis's time
FINAL_LINE_SHARE = 0.7  # of the other time, spent on the final line before undone moves


class Hint(NamedTuple):
    verdict: Verdict
    move: Move | None = None
    line: list[Move] | None = None  # a whole win from the opening, by way of this position
    undo_to: int | None = None  # the most moves after which the game is known to be winnable


class Analysis(NamedTuple):
    verdicts: list[Verdict]  # of the opening, and after each move
    losing_move: int | None  # the index of the move of the final line that threw the win away
    better_line: list[Move] | None  # a win from just before that move
    best_line: list[Move] | None  # the shortest known win from the opening


def hint(opening: Position, line: list[Move], known: list[Move] | None, seconds: float) -> Hint:
    """Advice after these moves. On a `known` winning line, it needs no search."""
    book = Casebook(opening, known, seconds)
    path = list(accumulate(line, book.play, initial=opening))
    now = path[-1]
    rest = book.win_from(now)
    if rest is None and book.examine(now, 0.8 * seconds) is Verdict.WINNABLE:
        # The first win found has needless moves, which would make silly hints.
        rest = _shortened(book, now, min(HINT_SHORTENING_SECONDS, book.meter.seconds_left))
    if rest is not None:
        return Hint(Verdict.WINNABLE, rest[0] if rest else None, line + rest)
    if book.verdict(now) is Verdict.UNKNOWN:
        return Hint(Verdict.UNKNOWN)
    book.judge([path])
    wins = (made for made, position in enumerate(path) if book.win_from(position) is not None)
    return Hint(Verdict.UNWINNABLE, undo_to=max(wins, default=None))


def analyse(
    opening: Position, moves: list[Move], known: list[Move] | None, seconds: float
) -> Analysis:
    """Judge every position of a game. `moves` is all that was played, undos too."""
    book = Casebook(opening, known, (1 - SHORTENING_SHARE) * seconds)
    positions, path = [opening], [opening]
    indices: list[int] = []  # where each move of the path stands in `moves`
    abandoned = []
    for index, move in enumerate(moves):
        if move == UNDO:
            if not indices:
                raise IllegalMove("There is no move to undo")
            if moves[index - 1] != UNDO:
                abandoned.append(path.copy())
            path.pop()
            indices.pop()
        elif move != RESIGN:
            path.append(book.play(path[-1], move))
            indices.append(index)
        positions.append(path[-1])
    book.judge([path], FINAL_LINE_SHARE if abandoned else 1)
    book.judge([*abandoned, path])

    losing_move = better_line = None
    share = SHORTENING_SHARE * seconds / 2
    for index, (before, after) in zip(indices, pairwise(path), strict=True):
        if (book.verdict(before), book.verdict(after)) == (Verdict.WINNABLE, Verdict.UNWINNABLE):
            losing_move, better_line = index, _shortened(book, before, share)
    best_line = _shortened(book, opening, share)
    return Analysis(list(map(book.verdict, positions)), losing_move, better_line, best_line)


def _shortened(book: Casebook, position: Position, seconds: float) -> list[Move] | None:
    if line := book.win_from(position):
        book.add_win(position, shorten(position, line, Budget(seconds=seconds)).line or line)
    return book.win_from(position)
