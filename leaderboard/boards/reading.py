"""Reading a board: a page of it, or one player's place, at a cost that its size does not change."""

from collections.abc import Iterable, Iterator, Set
from dataclasses import dataclass
from typing import Any, TypedDict

from django.db.models import Count, Func, QuerySet
from django.utils.translation import gettext

from leaderboard.contests.attempts import counted
from leaderboard.contests.models import Attempt, Contest
from solitaire.accounts.models import Player
from solitaire.api.prepared_queries import Lookup, Slot, prepared
from solitaire.api.problems import Invalid
from solitaire.ranking import Tally

from .documents import RowDocument, row_document
from .kinds import ranked_kind
from .models import Board, Row
from .rank_index import last_before, ranks_of

_by_name = Lookup(Board, "contest", "name")
_by_player = Lookup(Row, "board", "player")


class Standing(TypedDict):
    rank: int
    moves: int


@dataclass(frozen=True)
class Table:
    """A board as one viewer sees it, whole or narrowed to a club."""

    board: Board
    viewer: Player | None
    rows: QuerySet[Row]
    total: int
    set_aside: int
    milestones: list[list[int]]
    is_whole: bool = False  # so that prepared queries can stand in for `rows`

    @classmethod
    def of(cls, board: Board, viewer: Player | None = None) -> "Table":
        rows = board.rows.filter(set_aside=False)
        return cls(
            board, viewer, rows, board.total, board.set_aside, board.milestones, is_whole=True
        )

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
        if self.viewer:
            for entry, score in self._entries_of({self.viewer.pk}):
                entry.player = self.viewer
                return self._document(entry, self.rank_of(score))
        return None

    def standings_of(self, players: Set[int]) -> dict[int, Standing]:
        """Where each of them stands, in three queries however many they are."""
        entries = list(self._entries_of(players))
        ranks = ranks_of({score for _, score in entries}, self.rows, self.milestones)
        return {
            entry.player_id: {"rank": ranks[score], "moves": entry.moves}
            for entry, score in entries
        }

    def rank_of(self, score: int) -> int:
        since, better = last_before(score, self.milestones)
        if self.is_whole:
            between: int = _count_between(self.board.pk, since, score)[0][0]
        else:
            between = self.rows.filter(score__gte=since, score__lt=score).count()
        return better + between + 1

    def wins_by_moves(self) -> list[tuple[int, int]]:
        wins = self.rows.filter(won=True).values_list("moves")
        return list(wins.annotate(players=Count("*")).order_by("moves"))

    def _entries_of(self, players: Set[int]) -> Iterator[tuple[Row | Attempt, int]]:
        """With its score, each one's row, or else the attempt that they made as a guest."""
        unlisted, contest = set(players), self.board.contest
        for row in self._rows_of(players):
            unlisted.remove(row.player_id)
            yield row, row.score
        if unlisted and self.board.name in (Board.Name.RANKED, Board.Name.FAIR):
            guests = contest.attempts.filter(division=Attempt.Division.GUESTS, player__in=unlisted)
            for attempt in counted(guests):
                if not (attempt.standing_flags and self.board.name == Board.Name.FAIR):
                    yield attempt, ranked_kind(contest).score(Tally.stored_in(attempt))

    def _rows_of(self, players: Set[int]) -> Iterable[Row]:
        if self.is_whole and len(players) == 1:
            row = _by_player(self.board.pk, *players)
            return [row] if row and not row.set_aside else []
        return self.rows.filter(player__in=players)

    def _document(self, row: Row | Attempt, rank: int) -> RowDocument:
        return row_document(
            row, rank, show_game=self.board.contest.is_final or row.player == self.viewer
        )


@prepared
def _count_between(board: Slot, since: Slot, score: Slot) -> QuerySet[Row, Any]:
    rows = Row.objects.filter(board=board, set_aside=False, score__gte=since, score__lt=score)
    return rows.values_list(Func("score", function="COUNT"))  # `Count` would group the rows


def find_board(contest: Contest, name: str) -> Board:
    if name not in (names := ranked_kind(contest).boards):
        raise Invalid.of_field(
            "board", gettext("Choose one of %(boards)s.") % {"boards": ", ".join(names)}
        )
    board = _by_name(contest.pk, str(name))
    assert board is not None
    board.contest = contest
    return board
