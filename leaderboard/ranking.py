"""Writing the boards, in batches, from verified results."""

from collections.abc import Collection, Iterable, Iterator
from datetime import datetime

from django.db import transaction
from django.db.models import Count, F

from solitaire.accounts.models import Player
from solitaire.live.feeds import announce
from solitaire.live.jobs import nudge

from .entering import counted
from .models import Attempt, Board, Daily, Rerank, Row, Solution
from .scoring import Result, daily_score
from .seasons import daily_changed

FEED = "boards"
BATCH = 2_000
ROWS_A_MILESTONE = 250


def rerank(daily_ids: Iterable[int], player_id: int) -> None:
    """Note that this player's rows on these dailies must be written again."""
    Rerank.objects.bulk_create(Rerank(daily_id=id, player_id=player_id) for id in daily_ids)
    nudge("leaderboard.tasks.rank")


def rerank_everywhere(player: Player) -> None:
    attempted = Daily.objects.filter(attempts__player=player).values_list("pk", flat=True)
    rerank(attempted, player.pk)


@transaction.atomic
def disqualify(entry: Attempt | Solution, disqualified: bool = True) -> None:
    """Strike a result out, or put it back. An attempt takes the solution that it made with it."""
    entry.disqualified = disqualified
    entry.save(update_fields=["disqualified"])
    if isinstance(entry, Solution):
        rerank([entry.daily_id], entry.player_id)
    elif daily := Daily.objects.filter(pk=entry.contest_id).first():
        made = daily.solutions.filter(player=entry.player_id, source=entry.game_id)
        made.update(disqualified=disqualified)
        rerank([daily.pk], entry.player_id)


def rank_pending() -> None:
    waiting = Rerank.objects.values_list("daily", flat=True).distinct()
    while sum(_rank_batch(id) for id in waiting.all()):
        pass


def write_boards(daily: Daily, players: Collection[int] | None = None) -> None:
    """Replace these players' rows, or everyone's. The caller holds the daily's lock."""
    changed = False
    for board in daily.boards.all():
        old = board.rows.all() if players is None else board.rows.filter(player__in=players)
        removed, _ = old.delete()
        added = Row.objects.bulk_create(rows_for(daily, board, players), batch_size=500)
        if removed or added or players is None:
            changed = True
            board.total, board.milestones = survey(board)
            board.version = F("version") + 1
            board.save()
            announce(FEED, str(board.pk))
    if changed and daily.is_final:
        daily_changed(daily)


def touch_boards(contest_id: int) -> None:
    """Have the boards pushed again, since what they show beside their rows has changed."""
    boards = Board.objects.filter(daily=contest_id)
    boards.update(version=F("version") + 1)
    for pk in boards.values_list("pk", flat=True):
        announce(FEED, str(pk))


def rows_for(daily: Daily, board: Board, players: Collection[int] | None = None) -> Iterator[Row]:
    """The rows that the board should have."""
    whose = {} if players is None else {"player__in": players}
    if board.name != Board.Name.SHORTEST:
        for attempt in counted(daily.attempts.filter(division=board.name, **whose)):
            assert attempt.ended_at is not None
            yield _row(board, attempt, attempt.ended_at)
        return
    solutions = daily.solutions.filter(
        status=Solution.Status.ACCEPTED,
        disqualified=False,
        player__is_banned=False,
        player__registered_at__lt=daily.final_at,  # so that no final board gains a row
        **whose,
    )
    listed = set()
    for solution in solutions.defer("line").order_by("moves", "created_at"):
        if solution.player_id not in listed:
            listed.add(solution.player_id)
            yield _row(board, solution, solution.created_at)


def survey(board: Board) -> tuple[int, list[list[int]]]:
    """The board's total and milestones. Each falls just after a score, however many share it."""
    total, marked, milestones = 0, 0, []
    for score, count in board.rows.values_list("score").annotate(rows=Count("*")).order_by("score"):
        total += count
        if total - marked >= ROWS_A_MILESTONE:
            milestones.append([score + 1, marked := total])
    return total, milestones


@transaction.atomic
def _rank_batch(daily_id: int) -> int:
    """Returns 0 if another worker has this daily; that one will see the new work as well."""
    daily = (
        Daily.objects.select_for_update(skip_locked=True, no_key=True).filter(pk=daily_id).first()
    )
    if daily is None:
        return 0
    batch = dict(daily.reranks.values_list("pk", "player")[:BATCH])
    write_boards(daily, set(batch.values()))
    Rerank.objects.filter(pk__in=batch).delete()
    return len(batch)


def _row(board: Board, entry: Attempt | Solution, arrived: datetime) -> Row:
    result = Result.stored_in(entry)
    score = daily_score(result)
    return Row(
        board=board,
        player_id=entry.player_id,
        game_id=entry.game_id or "",
        score=score,
        order=f"{score:014}{arrived:%Y%m%d%H%M%S%f}{entry.player_id:012}",
        **result._asdict(),
    )
