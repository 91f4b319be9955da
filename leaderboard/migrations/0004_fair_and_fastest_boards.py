from itertools import islice
from typing import Any

from django.apps.registry import Apps
from django.db import migrations
from django.db.models import Count

COPIED = (
    "player_id",
    "game_id",
    "won",
    "cleared",
    "revealed",
    "moves",
    "seconds",
    "score",
    "order",
)
BATCH, ROWS_A_MILESTONE = 2_000, 250


def by_time(row: dict[str, Any]) -> dict[str, Any]:
    score = int(row["seconds"] or 0) * 10**6 + row["moves"]
    return row | {"score": score, "order": f"{score:014}{row['order'][14:]}"}


def add_boards(apps: Apps, editor: object) -> None:
    Board, Row = apps.get_model("leaderboard", "Board"), apps.get_model("leaderboard", "Row")
    for ranked in list(Board.objects.filter(name="ranked")):
        everyone = ranked.rows.values(*COPIED).iterator()
        winners = map(by_time, ranked.rows.filter(won=True).values(*COPIED).iterator())
        for name, rows in ("fair", everyone), ("fastest", winners):
            board = Board.objects.create(contest_id=ranked.contest_id, name=name)
            while batch := list(islice(rows, BATCH)):
                Row.objects.bulk_create(Row(board=board, **row) for row in batch)
            marked = 0
            for score, count in (
                board.rows.values_list("score").annotate(Count("pk")).order_by("score")
            ):
                board.total += count
                if board.total - marked >= ROWS_A_MILESTONE:
                    board.milestones.append([score + 1, marked := board.total])
            board.save()


def remove_boards(apps: Apps, editor: object) -> None:
    apps.get_model("leaderboard", "Board").objects.filter(name__in=["fair", "fastest"]).delete()


class Migration(migrations.Migration):
    """Results from before there were flags have none, so `fair` begins as a copy of `ranked`."""

    dependencies = [("leaderboard", "0003_fair_play")]

    operations = [migrations.RunPython(add_boards, remove_boards)]
