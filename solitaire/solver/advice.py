"""Hints for a game in play; the analysis of one that is over, and a second try at it."""

from itertools import accumulate, pairwise
from typing import NamedTuple

from solitaire.engine import RESIGN, UNDO, IllegalMove, Move, Position, legal_moves

from .budget import Budget, Meter
from .casebook import Casebook
from .chances import Chance, chances, views
from .judgements import Judgement, judge
from .shortcuts import shortened
from .verdicts import Verdict

HINT_SHORTENING_SECONDS = 0.5
SHORTENING_SHARE = 0.2  # of an analysis's time
FINAL_LINE_SHARE = 0.7  # of the other time, spent on the final line before undone moves
VERDICTS_SHARE = 0.45  # of a review's time, if any card was hidden
JUDGEMENT_SHARE, UNDONE_SHARE = 0.55, 0.2  # of the time then left, for a move that lost
MOST_JUDGED = 3  # of the moves that lost while a card was unseen
RETRY_SHORTENING_SECONDS = 0.2  # for each winning move


class Hint(NamedTuple):
    verdict: Verdict
    move: Move | None = None
    line: list[Move] | None = None  # a whole win from the opening, by way of this position
    undo_to: int | None = None  # the most moves after which the game is known to be winnable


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


class Retry(NamedTuple):
    """The choice at which a game was lost. Any move that is in neither list is proven to lose."""

    made: int  # moves before it
    wins: list[list[Move]]  # a line for each move that wins
    unknown: list[Move]


def hint(opening: Position, line: list[Move], known: list[Move] | None, seconds: float) -> Hint:
    """Advice after these moves. On a `known` winning line, it needs no search."""
    book = Casebook(opening, known, seconds)
    path = list(accumulate(line, book.play, initial=opening))
    now = path[-1]
    rest = book.win_from(now)
    if rest is None and book.examine(now, 0.8 * seconds) is Verdict.WINNABLE:
        # The first win found has needless moves, which would make silly hints.
        rest = _shortest_win(book, now, min(HINT_SHORTENING_SECONDS, book.meter.seconds_left))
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
            losing_move, better_line = index, _shortest_win(book, before, share)
    if losing_move is None and not path[-1].won:
        better_line = _shortest_win(book, path[-1], share)
    best_line = _shortest_win(book, opening, share)
    return Analysis(list(map(book.verdict, positions)), losing_move, better_line, best_line)


def review(
    opening: Position, moves: list[Move], known: list[Move] | None, seconds: float
) -> Review:
    meter, game = Meter(Budget(seconds=seconds)), views(opening, moves)
    share = VERDICTS_SHARE if any(game[0].unseen) else 1
    analysis = analyse(opening, moves, known, share * meter.seconds_left)
    losing = analysis.losing_move
    fatal = [
        index
        for index, turn in enumerate(pairwise(analysis.verdicts))
        if turn == (Verdict.WINNABLE, Verdict.UNWINNABLE)
    ]
    fatal.sort(key=lambda index: index != losing)
    too_many = [index for index in fatal if any(game[index].unseen)][MOST_JUDGED:]
    judgements = {}
    for index in (index for index in fatal if index not in too_many):
        win, share = (
            (analysis.better_line, JUDGEMENT_SHARE) if index == losing else (None, UNDONE_SHARE)
        )
        judgements[index] = judge(game[index], moves[index], win, share * meter.seconds_left)
    around = [] if losing is None else [losing, losing + 1]
    return Review(
        analysis, judgements, chances(game, analysis.verdicts, meter.seconds_left, around)
    )


def retry(
    opening: Position, line: list[Move], known: list[Move] | None, seconds: float
) -> Retry | Verdict:
    """If no move of the line is proven to have lost a win, its one verdict, or else `unknown`."""
    book = Casebook(opening, known, seconds)
    path = list(accumulate(line, book.play, initial=opening))
    book.judge([path], share=0.5)
    verdicts = list(map(book.verdict, path))
    turns = list(pairwise(verdicts))
    if (Verdict.WINNABLE, Verdict.UNWINNABLE) not in turns:
        return verdicts[0] if len(set(verdicts)) == 1 else Verdict.UNKNOWN
    made = turns.index((Verdict.WINNABLE, Verdict.UNWINNABLE))
    onward = {move: book.play(path[made], move) for move in legal_moves(path[made])}
    book.judge([[after] for after in onward.values()], share=0.8)
    wins, unknown = [], []
    for move, after in onward.items():
        time = min(RETRY_SHORTENING_SECONDS, book.meter.seconds_left)
        if (rest := _shortest_win(book, after, time)) is not None:
            wins.append([move, *rest])
        elif book.verdict(after) is Verdict.UNKNOWN:
            unknown.append(move)
    return Retry(made, sorted(wins, key=len), unknown)


def _shortest_win(book: Casebook, position: Position, seconds: float) -> list[Move] | None:
    if line := book.win_from(position):
        book.add_win(position, shortened(position, line, Budget(seconds=seconds)))
    return book.win_from(position)
