"""Reading a board: a page of it, or one player's place, at a cost that its size does not change."""

from bisect import bisect_right
from dataclasses import dataclass

from django.db.models import Count, QuerySet

from solitaire.accounts.models import Player
from solitaire.api.problems import Invalid

from .documents import RowDocument, row_document
from .entering import counted
from .models import Attempt, Board, Club, Daily, Row
from .scoring import Result, daily_score


@dataclass(frozen=True)
class Table:
    """A board as one viewer sees it, whole or narrowed to a club."""

    board: Board
    viewer: Player | None
    rows: QuerySet[Row]
    total: int
    milestones: list[list[int]]

    @classmethod
    def of(cls, board: Board, viewer: Player | None = None, club: Club | None = None) -> "Table":
        if club is None:
            return cls(board, viewer, board.rows.all(), board.total, board.milestones)
        rows = board.rows.filter(player__in=club.members)
        return cls(board, viewer, rows, rows.count(), [])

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
        if row := self.rows.filter(player=self.viewer).select_related("player").first():
            return self._document(row, self.rank_of(row.score))
        if self.board.name != Board.Name.RANKED:
            return None
        guests = self.board.daily.attempts.filter(division=Attempt.Division.GUESTS)
        attempt = counted(guests.filter(player=self.viewer)).first()
        if attempt is None:
            return None
        return self._document(attempt, self.rank_of(daily_score(Result.stored_in(attempt))))

    def rank_of(self, score: int) -> int:
        passed = bisect_right(self.milestones, score, key=lambda milestone: milestone[0])
        since, better = self.milestones[passed - 1] if passed else (0, 0)
        return better + self.rows.filter(score__gte=since, score__lt=score).count() + 1

    def wins_by_moves(self) -> list[tuple[int, int]]:
        wins = self.rows.filter(won=True).values_list("moves")
        return list(wins.annotate(players=Count("*")).order_by("moves"))

    def _document(self, row: Row | Attempt, rank: int) -> RowDocument:
        return row_document(
            row, rank, show_game=self.board.daily.is_final or row.player == self.viewer
        )


def find_board(daily: Daily, name: str) -> Board:
    if name not in Board.Name.values:
        raise Invalid(f"board: Choose one of {', '.join(Board.Name.values)}.")
    return daily.boards.get(name=name)
