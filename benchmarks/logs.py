"""Reading and loading a game cold, the cache's memory, and the bytes that an event takes."""

import time
import tracemalloc
from typing import Any

from solitaire.engine import VARIANTS, deal, parse_moves
from tests.support.server import Server

from .lines import LINE, SEED, play_nearly
from .rig import join, percentile, report, restart, serving

SHORT, LONG, COPIES = 200, 20_000, 5


def stored_game(moves: list[str]) -> Any:
    from games.play.new_games import solver_log, store_solver_game

    return store_solver_game(*solver_log(deal(VARIANTS["usk"], SEED), parse_moves(moves)))


def cold_reads(server: Server) -> None:
    """Each game is read once after a restart, short and long in turns."""
    player = server.guest()
    games = [
        (events, play_nearly(player, player.new_game(seed=SEED), events))
        for events in (SHORT, *(SHORT, LONG) * COPIES)
    ]
    for what, path in (
        ("the game", "{game}"),
        ("its last 100 frames", "{game}/frames?after={after}"),
    ):
        restart(server)
        times: dict[int, list[float]] = {SHORT: [], LONG: []}
        for events, game in games:
            began = time.perf_counter()
            player.get(path.format(game=game, after=events - 101))
            times[events].append(time.perf_counter() - began)
        del times[SHORT][0]  # that one only warmed the process
        long, short = (1000 * percentile(times[events], 0.5) for events in (LONG, SHORT))
        figure = f"{long:.0f} / {short:.0f} ms = {long / short:.1f}"
        report(f"Cold read of {what}: {LONG:,} / {SHORT} events", figure)


def cold_loads() -> None:
    from games.log import cache, store

    for events in (100, 1_000, 10_000):
        game, times = stored_game([LINE[0], "undo"] * (events // 2)), []
        for _ in range(7):
            cache.forget_all()
            began = time.process_time()
            store.load(game)
            times.append(time.process_time() - began)
        report(
            f"Cold load of {events:,} events: CPU an event", f"{1e6 * min(times) / events:.1f} µs"
        )


def cache_memory() -> None:
    from games.log import cache, folds, store

    entries = store.read(stored_game(LINE[:-1]))
    fills = cache.MAX_POSITIONS // (len(entries) + cache.GAME_OVERHEAD)
    cache.forget_all()
    tracemalloc.start()
    for times in (1, 2):
        for number in range(fills):
            cache.remember(f"{times}-{number}", folds.replay(entries))
        held = tracemalloc.get_traced_memory()[0]
        report(f"The cache after {times * fills:,} games", f"{held / 1e6:.0f} MB")
    tracemalloc.stop()


def bytes_an_event() -> None:
    from django.db import connection

    def size() -> int:
        with connection.cursor() as cursor:
            tables = ("games_event", "games_game")
            cursor.execute("SELECT pg_total_relation_size(%s) + pg_total_relation_size(%s)", tables)
            return int(cursor.fetchone()[0])

    before, games = size(), 2_000
    for _ in range(games):
        stored_game(LINE)
    each = (size() - before) / (games * (len(LINE) + 1))
    report("PostgreSQL's bytes an event, with indexes and game rows", f"{each:.0f}")


if __name__ == "__main__":
    with serving("--web-only") as server:
        cold_reads(server)
        join(server)
        cold_loads()
        cache_memory()
        bytes_an_event()
