"""Writing the boards from verified results."""

from collections.abc import Collection, Iterator

from django.db.models import F, Q

from leaderboard.contests.models import Contest
from solitaire.live.feeds import announce
from solitaire.ranking import Tally

from . import rank_index
from .kinds import FEED, WITHOUT_FLAGS, ranked_kind
from .models import Board, Row
from .rank_index import Place


def write_boards(contest: Contest, players: Collection[int] | None = None) -> None:
    """Replace these players' rows, or everyone's. The caller holds the contest's lock."""
    changed = False
    for board in contest.boards.all():
        if players is None:
            _write_all(contest, board)
        elif not _write_some(contest, board, Q(player__in=players)):
            continue
        changed = True
        board.version = F("version") + 1
        board.save()
        announce(FEED, str(board.pk))
    if changed and contest.is_final:
        ranked_kind(contest).changed(contest)


def rows_for(contest: Contest, board: Board, whose: Q) -> Iterator[Row]:
    """The rows that the board should have."""
    kind = ranked_kind(contest)
    for entry, arrived, flags in kind.listings(contest, board.name, whose):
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


def _write_all(contest: Contest, board: Board) -> None:
    board.rows.all().delete()
    Row.objects.bulk_create(rows_for(contest, board, Q()), batch_size=500)
    rank_index.survey(board)


def _write_some(contest: Contest, board: Board, whose: Q) -> bool:
    """Returns whether those players had rows, or have them now."""
    old = board.rows.filter(whose)
    if removed := [Place(*row) for row in old.values_list(*Place._fields)]:
        old.delete()
    added = Row.objects.bulk_create(rows_for(contest, board, whose), batch_size=500)
    rank_index.adjust(board, removed, [Place(row.score, row.set_aside) for row in added])
    return bool(removed or added)
