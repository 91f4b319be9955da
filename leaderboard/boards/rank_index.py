"""A board's sparse index of ranks: counting it afresh, and keeping it right as rows change.

It is the board's totals and milestones. A milestone is `[score, how many rows are better]`. Each
falls just after some row's score, however many share that.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Mapping, Sequence, Set
from functools import reduce
from itertools import accumulate
from operator import or_
from typing import NamedTuple

from django.db.models import Count, Q, QuerySet

from .models import Board, Row

ROWS_A_MILESTONE = 250
BEYOND_EVERY_SCORE = 2**62

Milestones = list[list[int]]


class Place(NamedTuple):
    """All that counting needs of a row."""

    score: int
    set_aside: bool


def survey(board: Board) -> None:
    """Count the whole board."""
    board.total, board.set_aside = _shown(board).count(), board.rows.filter(set_aside=True).count()
    board.milestones = _between(board, [0, 0], BEYOND_EVERY_SCORE)


def adjust(board: Board, removed: Sequence[Place], added: Sequence[Place]) -> None:
    """Count what has changed, at a cost that hardly grows with the board."""
    gone, come = (sorted(score for score, aside in rows if not aside) for rows in (removed, added))
    board.total += len(come) - len(gone)
    board.set_aside += sum(row.set_aside for row in added) - sum(row.set_aside for row in removed)
    posts = [[0, 0]]
    for score, better in board.milestones:
        posts.append([score, better + bisect_left(come, score) - bisect_left(gone, score)])
    posts.append([BEYOND_EVERY_SCORE, board.total])
    grown = {bisect_right(posts, score, key=lambda post: post[0]) for score in come}
    for end in sorted(grown, reverse=True):
        if posts[end][1] - posts[end - 1][1] >= 2 * ROWS_A_MILESTONE:
            posts[end:end] = _between(board, posts[end - 1], posts[end][0])
    board.milestones = posts[1:-1]


def last_before(score: int, milestones: Milestones) -> list[int]:
    """The milestone from which that score's rank is counted."""
    passed = bisect_right(milestones, score, key=lambda milestone: milestone[0])
    return milestones[passed - 1] if passed else [0, 0]


def ranks_of(scores: Set[int], rows: QuerySet[Row], milestones: Milestones) -> dict[int, int]:
    """Many ranks from one query, which reads only between each score and its milestone."""
    starts = {score: last_before(score, milestones) for score in sorted(scores)}
    furthest = {since: score for score, (since, _) in starts.items()}
    stretches = [Q(score__gte=since, score__lt=score) for since, score in furthest.items()]
    below = _counter(rows.filter(reduce(or_, stretches, Q(pk__in=[]))))
    return {
        score: better + below(score) - below(since) + 1 for score, (since, better) in starts.items()
    }


def ranks_across(scores: Mapping[Board, int]) -> dict[Board, int]:
    """The rank of one score on each of several boards, likewise from one query."""
    starts = {board: last_before(score, board.milestones) for board, score in scores.items()}
    stretches = [
        Q(board=board, score__gte=since, score__lt=scores[board])
        for board, (since, _) in starts.items()
    ]
    rows = Row.objects.filter(reduce(or_, stretches, Q(pk__in=[])), set_aside=False)
    between = dict(rows.values_list("board").annotate(Count("pk")))
    return {board: better + between.get(board.pk, 0) + 1 for board, (_, better) in starts.items()}


def is_counted_right(board: Board) -> bool:
    below = _counter(_shown(board))
    return (
        board.total == below(BEYOND_EVERY_SCORE)
        and board.set_aside == board.rows.filter(set_aside=True).count()
        and board.milestones == sorted(board.milestones)
        and all(better == below(score) for score, better in board.milestones)
    )


def _counter(rows: QuerySet[Row]) -> Callable[[int], int]:
    """Reads the rows once, and can then say how many of them are better than any score."""
    ties = _ties(rows)
    scores, better = [score for score, _ in ties], [0, *accumulate(tied for _, tied in ties)]
    return lambda score: better[bisect_left(scores, score)]


def _between(board: Board, start: list[int], end: int) -> Milestones:
    """New milestones for the rows after that one, and before this score."""
    since, better = start
    marked, found = better, []
    for score, rows in _ties(_shown(board).filter(score__gte=since, score__lt=end)):
        better += rows
        if better - marked >= ROWS_A_MILESTONE and score + 1 < end:
            found.append([score + 1, marked := better])
    return found


def _ties(rows: QuerySet[Row]) -> list[tuple[int, int]]:
    """Each score, in order, with how many have it."""
    return list(rows.values_list("score").annotate(rows=Count("*")).order_by("score"))


def _shown(board: Board) -> QuerySet[Row]:
    return board.rows.filter(set_aside=False)
