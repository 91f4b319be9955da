"""Reading a board: a page of it, or one player's place, at a cost that its size does not change."""

from bisect import bisect_right
from dataclasses import dataclass

from django.db.models import Count, QuerySet

from leaderboard.contests.attempts import counted
from leaderboard.contests.models import Attempt, Contest
from leaderboard.contests.scores import Tally
from solitaire.accounts.models import Player
from solitaire.api.lookups import Lookup
from solitaire.api.problems import Invalid

from .documents import RowDocument, row_document
from .kinds import ranked_kind
from .models import Board, Row

_by_name = Lookup(Board, "contest", "name")


@dataclass(frozen=True)
class Table:
    """A board as one viewer sees it, whole or narrowed to a club."""

    board: Board
    viewer: Player | None
    rows: QuerySet[Row]
    total: int
    set_aside: int
    milestones: list[list[int]]

    @classmethod
    def of(cls, board: Board, viewer: Player | None = None) -> "Table":
        rows = board.rows.filter(set_aside=False)
        return cls(board, viewer, rows, board.total, board.set_aside, board.milestones)

    def page(self, size: int, after: str = "") -> tuple[list[RowDocument], str | None]:
        """Rows in order, and the cursor that leads on from them."""
        following = self.rows.filter(order__gt=after).select_related("player").order_by("order")
        rows = list(following[: size + 1])
        cursor = rows[size - 1].order if len(rows) > size else None
        ranks: dict[int, int] = {}
        above = None if after else 0  # rows above this page; a tie may begin on the page before
        for place, row in enumerate(rows[:size]):
            if row.score not in ranks:
                ranks[row.score] = self.rank_of(row.score) if above is None else above + place + 1
                above = ranks[row.score] - place - 1 if place else above
        return [self._document(row, ranks[row.score]) for row in rows[:size]], cursor

    def mine(self) -> RowDocument | None:
        """The viewer's row or, for an attempt made as a guest, the one that they would have had."""
        if self.viewer is None:
            return None
        for row in self.rows.filter(player=self.viewer):
            row.player = self.viewer
            return self._document(row, self.rank_of(row.score))
        if self.board.name not in (Board.Name.RANKED, Board.Name.FAIR):
            return None
        guests = self.board.contest.attempts.filter(division=Attempt.Division.GUESTS)
        attempt = counted(guests.filter(player=self.viewer)).first()
        if attempt is None or (attempt.standing_flags and self.board.name == Board.Name.FAIR):
            return None
        score = ranked_kind(self.board.contest).score(Tally.stored_in(attempt))
        return self._document(attempt, self.rank_of(score))

    def rank_of(self, score: int) -> int:
        passed = bisect_right(self.milestones, score, key=lambda milestone: milestone[0])
        since, better = self.milestones[passed - 1] if passed else (0, 0)
        return better + self.rows.filter(score__gte=since, score__lt=score).count() + 1

    def wins_by_moves(self) -> list[tuple[int, int]]:
        wins = self.rows.filter(won=True).values_list("moves")
        return list(wins.annotate(players=Count("*")).order_by("moves"))

    def _document(self, row: Row | Attempt, rank: int) -> RowDocument:
        return row_document(
            row, rank, show_game=self.board.contest.is_final or row.player == self.viewer
        )


def find_board(contest: Contest, name: str) -> Board:
    if name not in (names := ranked_kind(contest).boards):
        raise Invalid(f"board: Choose one of {', '.join(names)}.")
    board = _by_name(contest.pk, str(name))
    assert board is not None
    board.contest = contest
    return board
