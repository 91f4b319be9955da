"""Writing the boards from verified results."""

from collections.abc import Collection, Iterator
from itertools import chain

from django.db.models import F, Q

from leaderboard.contests.models import Contest
from leaderboard.iterables import grouped
from solitaire.live.feeds import announce
from solitaire.ranking import Tally

from . import rank_index
from .kinds import FEED, WITHOUT_FLAGS, Listing, ranked_kind
from .models import Board, Row
from .rank_index import Place


def write_boards(contest: Contest, players: Collection[int] | None = None) -> None:
    """Replace these players' rows, or everyone's. The caller holds the contest's lock."""
    boards, whose = list(contest.boards.all()), Q() if players is None else Q(player__in=players)
    listings = ranked_kind(contest).listings(contest, whose)
    rows = {board: rows_for(contest, board, listings[board.name]) for board in boards}
    if players is None:
        for board in boards:
            _write_all(board, rows[board])
    else:
        boards = _write_some(rows, whose)
    for board in boards:
        board.version = F("version") + 1
        announce(FEED, str(board.pk))
    Board.objects.bulk_update(boards, ["total", "set_aside", "milestones", "version"])
    if boards and contest.is_final:
        ranked_kind(contest).rewritten(contest, players)


def rows_for(contest: Contest, board: Board, listings: list[Listing]) -> Iterator[Row]:
    kind = ranked_kind(contest)
    for entry, arrived, flags in listings:
        tally = Tally.stored_in(entry)
        score = kind.score_on(board.name, tally)
        yield Row(
            board=board,
            player_id=entry.player_id,
            game_id=entry.game_id,
            score=score,
            order=f"{score:014}{arrived:%Y%m%d%H%M%S%f}{entry.player_id:012}",
            flags=list(flags),
            set_aside=bool(flags) and board.name in WITHOUT_FLAGS,
            **tally._asdict(),
        )


def _write_all(board: Board, rows: Iterator[Row]) -> None:
    board.rows.all().delete()
    Row.objects.bulk_create(rows, batch_size=500)
    rank_index.survey(board)


def _write_some(rows: dict[Board, Iterator[Row]], whose: Q) -> list[Board]:
    """Returns the boards on which those players had rows, or have them now."""
    old = Row.objects.filter(whose, board__in=list(rows))
    removed = grouped(
        (id, Place(*place)) for id, *place in old.values_list("board", *Place._fields)
    )
    if removed:
        old.delete()
    added = {board.pk: list(new) for board, new in rows.items()}
    Row.objects.bulk_create(chain(*added.values()), batch_size=500)
    changed = [board for board in rows if removed[board.pk] or added[board.pk]]
    for board in changed:
        places = [Place(row.score, row.set_aside) for row in added[board.pk]]
        rank_index.adjust(board, removed[board.pk], places)
    return changed
