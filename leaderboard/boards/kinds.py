"""A kind of contest that has boards."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q, QuerySet

from leaderboard.contests.attempts import counted
from leaderboard.contests.kinds import C, Kind, kind_of
from leaderboard.contests.models import Contest
from leaderboard.contests.scores import Tally, by_fewest_moves
from solitaire.jobs.backlogs import Backlog
from solitaire.jobs.registry import nudge
from solitaire.live.feeds import announce

from .models import Board, Rerank

FEED = "boards"
TO_RANK = Backlog("ranking", lambda: Rerank.objects.all(), since="created_at")


class RankedKind(Kind[C]):
    boards: tuple[str, ...] = (Board.Name.RANKED, Board.Name.BOTS)

    def score(self, tally: Tally) -> int:
        return by_fewest_moves(tally)

    def entries(self, contest: C, board: str, whose: Q) -> Iterable[tuple[Any, datetime | None]]:
        """What the board lists for those players, each with the moment that breaks a tie.

        An entry is an `Outcome` with a player and a game. A board lists the attempts of the
        division that it is named after.
        """
        attempts = counted(contest.attempts.filter(whose, division=board))
        return ((attempt, attempt.ended_at) for attempt in attempts)

    @transaction.atomic
    def create(self, contest: C) -> None:
        """Save a new contest, with its empty boards."""
        contest.save()
        Board.objects.bulk_create(Board(contest=contest, name=name) for name in self.boards)

    def settled(self, contests: QuerySet[C]) -> QuerySet[C]:
        return contests.exclude(Exists(TO_RANK.waiting().filter(contest=OuterRef("pk"))))

    def changed(self, contest: C) -> None:
        """A board is pushed with its contest's status, so it is pushed again."""
        contest.boards.update(version=F("version") + 1)
        for pk in contest.boards.values_list("pk", flat=True):
            announce(FEED, str(pk))

    def result_changed(self, contest_id: int, player_id: int) -> None:
        rerank([contest_id], player_id)


def ranked_kind(contest: Contest) -> RankedKind[Any]:
    kind = kind_of(contest)
    assert isinstance(kind, RankedKind)
    return kind


def rerank(contest_ids: Iterable[int], player_id: int) -> None:
    """Note that this player's rows on these contests' boards must be written again."""
    Rerank.objects.bulk_create(Rerank(contest_id=id, player_id=player_id) for id in contest_ids)
    nudge(TO_RANK)
