"""Holding each board to its contest's results."""

from collections.abc import Iterator

from django.db import transaction
from django.db.models import Q

from leaderboard.contests.audit import contents
from leaderboard.contests.kinds import KINDS, kind_of
from leaderboard.contests.models import Contest

from .kinds import TO_RANK, RankedKind, ranked_kind
from .rank_index import is_counted_right
from .writing import rows_for, write_boards


def faults() -> Iterator[str]:
    for contest in _with_boards():
        found = list(_faults_of(contest))
        if found and not TO_RANK.waiting().filter(contest=contest).exists():
            yield from found  # a board that is about to be written again is not at fault


def rebuild() -> None:
    for contest in _with_boards():
        with transaction.atomic():
            if locked := kind_of(contest).lock(contest.pk):
                write_boards(locked)


def _with_boards() -> Iterator[Contest]:
    for kind in KINDS.values():
        if isinstance(kind, RankedKind):
            yield from kind.contests().iterator()


def _faults_of(contest: Contest) -> Iterator[str]:
    listings = ranked_kind(contest).listings(contest, Q())
    for board in contest.boards.all():
        if contents(board.rows.all()) != contents(rows_for(contest, board, listings[board.name])):
            yield f"The board {board} is not what its results give"
        elif not is_counted_right(board):
            yield f"The board {board} has miscounted its rows"
