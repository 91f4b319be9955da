"""A kind of contest that has boards."""

from collections.abc import Collection, Iterable, Sequence
from datetime import datetime
from itertools import product
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q, QuerySet

from leaderboard.contests.attempts import counted
from leaderboard.contests.kinds import C, Kind, kind_of
from leaderboard.contests.models import Attempt, Contest
from solitaire.jobs.backlogs import Backlog
from solitaire.jobs.registry import nudge
from solitaire.live.feeds import announce
from solitaire.ranking import Tally, by_fewest_moves, by_least_time

from .models import Board, Rerank

FEED = "boards"
TO_RANK = Backlog("ranking", lambda: Rerank.objects.all(), since="created_at")

# The boards that set flagged results aside.
WITHOUT_FLAGS = (Board.Name.FAIR, Board.Name.FASTEST, Board.Name.SHORTEST)


class Listing(NamedTuple):
    result: Any  # an `Outcome` with a player and a game
    arrived: datetime | None  # which orders those who share a rank
    flags: Sequence[str] = ()


class RankedKind(Kind[C]):
    boards: tuple[str, ...] = (
        Board.Name.RANKED,
        Board.Name.BOTS,
        Board.Name.FAIR,
        Board.Name.FASTEST,
    )

    def score(self, tally: Tally) -> int:
        return by_fewest_moves(tally)

    def score_on(self, board: str, tally: Tally) -> int:
        return by_least_time(tally) if board == Board.Name.FASTEST else self.score(tally)

    def listings(self, contest: C, whose: Q) -> dict[str, list[Listing]]:
        """What each board has of those players."""
        attempts = counted(contest.attempts.filter(whose))
        found = [Listing(each, each.ended_at, each.standing_flags) for each in attempts]
        people = [each for each in found if each.result.division == Attempt.Division.RANKED]
        return {
            Board.Name.RANKED: people,
            Board.Name.FAIR: people,
            Board.Name.FASTEST: [each for each in people if each.result.won],
            Board.Name.BOTS: [
                each for each in found if each.result.division == Attempt.Division.BOTS
            ],
        }

    @transaction.atomic
    def create(self, contest: C) -> None:
        """Save a new contest, with its empty boards."""
        contest.save()
        Board.objects.bulk_create(Board(contest=contest, name=name) for name in self.boards)

    def settled(self, contests: QuerySet[C]) -> QuerySet[C]:
        unranked = TO_RANK.waiting().filter(contest=OuterRef("pk"))
        return super().settled(contests).exclude(Exists(unranked))

    def is_listed(self, attempt: Attempt) -> bool:
        return attempt.division != Attempt.Division.GUESTS

    def changed(self, contest: C) -> None:
        """A board is pushed with its contest's status, so it is pushed again."""
        contest.boards.update(version=F("version") + 1)
        for pk in contest.boards.values_list("pk", flat=True):
            announce(FEED, str(pk))

    def rewritten(self, contest: C, players: Collection[int] | None) -> None:
        """These players' rows on its final boards have changed, or everyone's. It is locked."""

    def results_changed(self, contest_id: int, players: Collection[int]) -> None:
        rerank([contest_id], players)


def ranked_kind(contest: Contest) -> RankedKind[Any]:
    kind = kind_of(contest)
    assert isinstance(kind, RankedKind)
    return kind


def rerank(contests: Iterable[int], players: Iterable[int]) -> None:
    """Note that these players' rows on these contests' boards must be written again."""
    pairs = product(contests, players)
    Rerank.objects.bulk_create(Rerank(contest_id=id, player_id=player) for id, player in pairs)
    nudge(TO_RANK)
