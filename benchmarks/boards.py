"""Reading a board of 100,000 beside one of 1,000, and how soon a new result is pushed."""

import random
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from tests.support.deals import known_deal
from tests.support.server import Server

from .rig import cpu_seconds, join, report, serving

SIZES = {"ukrainian": 1_000, "usk": 100_000}
BURST = 200


def fill(variant: str, players: list[int]) -> Any:
    """Verified results with a real spread: half win, and many of the rest tie at nothing."""
    from django.db import connection
    from django.utils import timezone

    from games.models import Game
    from leaderboard.boards.rows import write_boards
    from leaderboard.dailies import days
    from leaderboard.models import Attempt

    daily, dice = days.find_daily(days.today(), variant), random.Random(1)
    games = Game.objects.bulk_create((Game(status="lost") for _ in players), batch_size=2_000)
    attempts = (
        Attempt(
            contest=daily,
            player_id=player,
            game=game,
            division="ranked",
            state="verified",
            ended_at=timezone.now(),
            won=dice.random() < 0.5,
            cleared=max(0, dice.randint(-20, 40)),
            moves=round(dice.gauss(160, 20)),
            seconds=dice.uniform(120, 1_500),
        )
        for player, game in zip(players, games, strict=True)
    )
    Attempt.objects.bulk_create(attempts, batch_size=2_000)
    write_boards(daily)
    connection.cursor().execute("VACUUM ANALYZE")  # as autovacuum would have
    return daily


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
    report("Slowest page with own rank: 100,000 / 1,000 entries", figure)


def draw(server: Server, daily: Any) -> None:
    visitor, times, cpu = server.visitor(), [], cpu_seconds(server)
    for _ in range(40):
        began = time.perf_counter()
        assert visitor.send("GET", f"/{daily.path}", b"", {}).status_code == 200
        times.append(time.perf_counter() - began)
    cpu = (cpu_seconds(server) - cpu) / len(times)
    figure = f"{1000 * cpu:.0f} / {1000 * statistics.median(times):.0f} ms"
    report(f"The web page of {SIZES[daily.variant]:,} entries: web CPU / median wait", figure)


def push(server: Server, daily: Any) -> None:
    path, line = f"/{daily.path}", known_deal(daily.variant).line
    players = [server.player() for _ in range(5 + BURST)]
    games = [player.post(f"{path}/attempt") for player in players]
    with server.visitor().socket(path) as board:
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
        report(f"{BURST} wins at once", f"{pushes} pushes, {time.perf_counter() - began:.1f} s")


def main() -> None:
    with serving() as server:
        server.stock(*SIZES)
        join(server)
        from django.utils import timezone

        from solitaire.accounts.models import Player

        names = (f"player-{number}" for number in range(max(SIZES.values())))
        crowd = (Player(username=name, registered_at=timezone.now()) for name in names)
        ids = [player.pk for player in Player.objects.bulk_create(crowd, batch_size=2_000)]
        dailies = [fill(variant, ids[:size]) for variant, size in SIZES.items()]
        read([readers(server, daily) for daily in dailies])
        for daily in dailies:
            draw(server, daily)
        push(server, dailies[-1])


if __name__ == "__main__":
    main()
