"""What routes and jobs cost after a year of play, and after a tenth of one, on PostgreSQL.

`history:0.1` makes both a tenth as long. Its "tenth" is never under three days.
"""

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from statistics import median
from typing import Any, NamedTuple

import psutil

from tests.support.server import SOLITAIRE, Server, new_database
from tests.support.services import Postgres

from .rig import join, report

DAYS = 365
API = (
    "me/statistics",
    "me/games",
    "players/ada",
    "players/ada/games",
    "me/duels",
    "me/solutions",
    "ratings/usk",
    "dailies/today",
)
PAGES = ("", "players/ada", "dailies/today/usk", "seasons")
ADMIN = ("games/game/", "games/game/?q=ada", "leaderboard/solution/")
PATHS = [f"/api/v1/{p}" for p in API] + [f"/{p}" for p in PAGES] + [f"/admin/{p}" for p in ADMIN]


class Cost(NamedTuple):
    seconds: float  # by the clock, and so with the database's time
    queries: int

    def __str__(self) -> str:
        return f"{1000 * self.seconds:,.0f} ms, {self.queries:,} queries"


def cost(work: Callable[[], object], times: int = 1) -> Cost:
    from django.db import connection

    queries = 0

    def counted(execute: Any, *query: Any) -> Any:
        nonlocal queries
        queries += 1
        return execute(*query)

    seconds = []
    with connection.execute_wrapper(counted):
        for _ in range(times):
            queries, began = 0, time.perf_counter()
            work()
            seconds.append(time.perf_counter() - began)
    return Cost(median(seconds), queries)


def costs(year: Any) -> Iterator[tuple[str, Cost]]:
    from django.test import Client

    from leaderboard.boards.jobs import rank_pending
    from leaderboard.ratings.jobs import replay_bouts
    from leaderboard.seasons.jobs import compute_seasons
    from solitaire.accounts.models import Player
    from solitaire.accounts.players import delete_account, set_banned
    from solitaire.jobs.registry import sweep

    def replay_all() -> None:
        while replay_bouts.work():  # one step at a time
            pass

    def read(path: str) -> None:
        if (status := browser.get(path, follow=True).status_code) != 200:
            report(path, f"answered {status}")

    def with_its_boards(change: Callable[[], object]) -> None:
        change()
        rank_pending()
        compute_seasons()

    Player.objects.filter(pk=year.ada.pk).update(is_staff=True, is_superuser=True)
    (browser := Client(SERVER_NAME="localhost")).force_login(year.ada)
    for path in PATHS:
        yield path, cost(partial(read, path), times=7)
    yield "An idle sweep", cost(sweep, times=7)
    for who, player in ("the last tenth", year.ada), ("every day", year.ben):
        ban = partial(set_banned, player, True)
        yield f"Banning a player of {who}", cost(partial(with_its_boards, ban))
        yield "  and the ratings after that player's first duel", cost(replay_all)
        with_its_boards(partial(set_banned, player, False))
        replay_all()
    leaver = Player.objects.filter(deleted_at=None, attempts__isnull=False).latest("username")
    yield (
        "Erasing a player of every day",
        cost(partial(with_its_boards, partial(delete_account, leaver))),
    )


def long_job(what: str, server: Server, *arguments: str) -> None:
    """A command, with its time scaled from the games that there are to a year's."""
    from games.models import Game

    from .year import GAMES_A_DAY

    began, memory, own = time.perf_counter(), 0, 0.0
    command = psutil.Popen(
        [*SOLITAIRE, *arguments], env=server.environment, stdout=subprocess.DEVNULL
    )
    while command.poll() is None:
        with suppress(psutil.Error):
            memory, own = max(memory, command.memory_info().rss), sum(command.cpu_times()[:2])
            command.wait(0.2)
    assert command.returncode == 0, f"{what} failed"
    seconds, games = time.perf_counter() - began, Game.objects.count()
    report(f"{what} of {games:,} games", f"{seconds:.1f} s, {memory / 1e6:.0f} MB")
    minutes = DAYS * GAMES_A_DAY / games / 60
    figure = f"{seconds * minutes:.1f} min; {own * minutes:.1f}"
    report("  scaled to a year; and its main process's CPU", figure)


def sizes(year: Any) -> None:
    from django.db import connection

    from games.log.packed_format import pack
    from games.models import Game

    from .year import human_log

    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_database_size(current_database())")
        size, games = cursor.fetchone()[0], Game.objects.count()
        report(f"The whole database, with {games:,} games", f"{size / 1e6:,.0f} MB")
        cursor.execute("CREATE TABLE sample (LIKE games_packedlog INCLUDING ALL)")
        cursor.execute(
            "INSERT INTO sample (game_id, events, last_seq, first_move_at, layout_digest)"
            " SELECT left(md5(n::text), 12), %s, 120, now(), n FROM generate_series(1, 10000) n",
            [pack(human_log("klondike", 120, year.noon)[0])],
        )
        cursor.execute("SELECT pg_total_relation_size('sample') / 10000")
        report("A packed log of 120 moves, with indexes", f"{cursor.fetchone()[0]:,} bytes")


@contextmanager
def timed(what: str) -> Iterator[None]:
    began = time.perf_counter()
    yield
    report(what, f"{time.perf_counter() - began:.0f} s")


def report_costs(year: Any, days: int) -> None:
    print(f"\nAfter {days} days. Ada has {year.ada.games.count():,} games.")
    for what, figure in costs(year):
        report(what, str(figure))


def main(server: Server, empty: dict[str, Server], days: int) -> None:
    from .year import GAMES, Year

    tenth = max(3, round(days / 10))
    audited = max(2, round(days / 50))
    ages = [days - 1, *range(1, days - 1)]  # the audit sees a day without Ada too
    with timed(f"Playing a day of {', '.join(GAMES)}"):
        year = Year()
    year.copy(ages[: audited - 1], adas_days=tenth - 1)
    long_job("Audit", server, "audit")
    year.copy(ages[audited - 1 : tenth - 1], adas_days=tenth - 1)
    long_job("Backup", server, "backup", file := str(server.folder / "backup.jsonl.gz"))
    for name, target in empty.items():
        long_job(f"Restore into {name}", target, "restore", file)
    report_costs(year, tenth)
    with timed(f"Filling {days} days"):
        year.copy(ages[tenth - 1 :], adas_days=tenth - 1)
    sizes(year)
    report_costs(year, days)


if __name__ == "__main__":
    scale = float(sys.argv[1]) if sys.argv[1:] else 1
    with Postgres() as postgres, tempfile.TemporaryDirectory() as folder:
        settings = {"SOLITAIRE_FLAGS": "on", "SOLITAIRE_DAILIES": "usk,klondike,freecell"}
        server = Server(folder, DATABASE_URL=new_database(postgres.url), **settings)
        server.manage("migrate")
        blank = new_database(postgres.url, like=server.environment["DATABASE_URL"].split("/")[-1])
        empty = {
            "PostgreSQL": Server(folder, DATABASE_URL=blank),
            "SQLite": Server(server.folder / "sqlite"),
        }
        server.environment["DJANGO_SETTINGS_MODULE"] = "solitaire.server.settings"
        join(server)
        main(server, empty, days=max(4, round(DAYS * scale)))
