"""Writing the boards from verified results."""

from collections.abc import Collection, Iterator

from django.db.models import Count, F, Q

from leaderboard.contests.models import Contest
from leaderboard.contests.scores import Tally
from solitaire.live.feeds import announce

from .kinds import FEED, WITHOUT_FLAGS, ranked_kind
from .models import Board, Row

ROWS_A_MILESTONE = 250


def write_boards(contest: Contest, players: Collection[int] | None = None) -> None:
    """Replace these players' rows, or everyone's. The caller holds the contest's lock."""
    changed, whose = False, Q() if players is None else Q(player__in=players)
    for board in contest.boards.all():
        removed, _ = board.rows.filter(whose).delete()
        added = Row.objects.bulk_create(rows_for(contest, board, whose), batch_size=500)
        if removed or added or players is None:
            changed = True
            board.total, board.set_aside, board.milestones = survey(board)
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


def survey(board: Board) -> tuple[int, int, list[list[int]]]:
    """How many rows the board shows, how many it sets aside, and its milestones.

    Each milestone falls just after a score, however many share it.
    """
    total, set_aside, marked, milestones = 0, 0, 0, []
    counts = {"rows": Count("*"), "aside": Count("score", filter=Q(set_aside=True))}
    for score, rows, aside in board.rows.values_list("score").annotate(**counts).order_by("score"):
        total, set_aside = total + rows - aside, set_aside + aside
        if total - marked >= ROWS_A_MILESTONE:
            milestones.append([score + 1, marked := total])
    return total, set_aside, milestones
