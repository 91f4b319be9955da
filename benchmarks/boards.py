"""Reading a board of 100,000 beside one of 999, and how soon a new result is pushed."""

import statistics
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from typing import Any

from tests.support.deals import known_deal
from tests.support.server import Server

from .fields import crowd, fill, sessions
from .rig import cpu_seconds, join, registered_players, report, serving

SIZES = {"ukrainian": 999, "usk": 100_000}
BURST, ROUNDS = 200, 5


def readers(server: Server, daily: Any) -> list[tuple[Any, str]]:
    """From the top of the board to its foot: a player there, and the page that begins at them."""
    from solitaire.accounts.tokens import issue_token

    board, found = daily.boards.get(name="ranked"), []
    for tenth in range(10):
        row = board.rows.order_by("order")[board.total * tenth // 10]
        visitor = server.visitor()
        visitor.token = issue_token(row.player)
        found.append((visitor, f"/{daily.path}/leaderboard?cursor={row.order}"))
    return found


def read(pages: list[list[tuple[Any, str]]]) -> None:
    times: dict[tuple[int, int], list[float]] = {}
    for _ in range(15):
        for board, places in enumerate(pages):
            for place, (visitor, page) in enumerate(places):
                began = time.perf_counter()
                assert visitor.get(page)["me"]
                times.setdefault((board, place), []).append(time.perf_counter() - began)
    small, large = (max(statistics.median(times[b, p]) for p in range(10)) for b in (0, 1))
    figure = f"{1000 * large:.1f} / {1000 * small:.1f} ms = {large / small:.2f}"
    report("Slowest page with own rank: 100,000 / 999 entries", figure)


def draw(server: Server, dailies: list[Any], entrants: list[int]) -> None:
    """Each page in turns with the others, for visitors and for players who are on its board."""
    signed_in = list(sessions(entrants))
    viewers = {"a visitor": [dict[str, str]() for _ in signed_in], "an entrant": signed_in}
    browser, cpu = server.visitor(), defaultdict[tuple[str, str], float](float)
    for _, who, daily in product(range(ROUNDS), viewers, dailies):
        before = cpu_seconds(server)
        for headers in viewers[who]:
            browser.client.cookies.clear()
            assert browser.send("GET", f"/{daily.path}", b"", headers).status_code == 200
        cpu[who, daily.variant] += cpu_seconds(server) - before
    for who in viewers:
        small, large = (1000 * cpu[who, variant] / ROUNDS / len(entrants) for variant in SIZES)
        report(f"Web CPU of its page for {who}: 100,000 / 999", f"{large:.1f} / {small:.1f} ms")


def push(server: Server, daily: Any) -> None:
    path, line = f"/{daily.path}", known_deal(daily.variant).line
    players = registered_players(server, 5 + BURST)
    games = [player.post(f"{path}/attempt") for player in players]
    with server.visitor().socket(f"{path}?board=ranked") as board:
        total, waits = board.receive()["total"], []
        for player, game in zip(players[:5], games, strict=False):
            player.move(game, *line)
            began, total = time.perf_counter(), total + 1
            while board.receive()["total"] < total:
                pass
            waits.append(time.perf_counter() - began)
        report("A win on the board of 100,000: slowest push of 5", f"{max(waits):.2f} s")
        burst = list(zip(players[5:], games[5:], strict=True))
        for player, game in burst:
            player.move(game, *line[:-1])
        began, pushes = time.perf_counter(), 1
        with ThreadPoolExecutor(8) as senders:
            list(senders.map(lambda seat: seat[0].move(seat[1], line[-1]), burst))
        while board.receive()["total"] < total + BURST:
            pushes += 1
        ranked = time.perf_counter() - began
        while daily.boards.get(name="shortest").total < len(players):
            time.sleep(0.05)
        report(f"{BURST} wins at once: all ranked", f"{pushes} pushes, {ranked:.1f} s")
        report("  and their lines on the shortest board", f"{time.perf_counter() - began:.1f} s")


def main() -> None:
    with serving(flags="off") as server:  # or its instant wins would be set aside
        server.stock(*SIZES)
        join(server)
        ids = crowd(max(SIZES.values()))
        dailies = [fill(variant, ids[:size]) for variant, size in SIZES.items()]
        read([readers(server, daily) for daily in dailies])
        draw(server, dailies, ids[:40])
        push(server, dailies[-1])


if __name__ == "__main__":
    main()
