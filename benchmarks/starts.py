"""Everyone starts together: 300 players open one daily, and then one round, on SQLite."""

import asyncio
import json
import statistics
import time
from datetime import datetime

from tests.support.server import Server
from tests.support.tournaments import organise
from tests.support.visitors import RemoteVisitor
from tests.support.waiting import eventually

from .rig import cpu_seconds, join, registered_players, report, serving

PLAYERS = 300


async def start(port: int, path: str, token: str, go: asyncio.Barrier) -> tuple[float, float]:
    """The wait for the cards, and how much of it was on the game's clock. It writes bare HTTP,
    since 300 of a library's clients would cost more than the server does."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    head = f"Host: 127.0.0.1\r\nAuthorization: Bearer {token}\r\nConnection: close"
    await go.wait()
    began = time.time()
    writer.write(f"POST /api/v1{path} HTTP/1.1\r\n{head}\r\nContent-Length: 0\r\n\r\n".encode())
    answer, now = await reader.read(), time.time()
    writer.close()
    game = json.loads(answer.partition(b"\r\n\r\n")[2])
    assert "started_at" in game, game
    return now - began, now - datetime.fromisoformat(game["started_at"]).timestamp()


def rush(server: Server, what: str, path: str, players: list[RemoteVisitor]) -> None:
    async def all_at_once() -> list[tuple[float, float]]:
        go = asyncio.Barrier(len(players))
        return await asyncio.gather(*(start(server.port, path, str(p.token), go) for p in players))

    cpu = cpu_seconds(server)
    waits, on_the_clock = zip(*asyncio.run(all_at_once()), strict=True)
    cpu = (cpu_seconds(server) - cpu) / len(players)
    report(
        f"{what}: median and longest wait", f"{statistics.median(waits):.2f}, {max(waits):.2f} s"
    )
    report("  the most of it that was on a game's clock", f"{1000 * max(on_the_clock):.0f} ms")
    report("  web CPU for each", f"{1000 * cpu:.1f} ms")


def main() -> None:
    with serving(production=False) as server:
        server.stock("usk")
        join(server)
        players = registered_players(server, PLAYERS)
        cup = organise(players[0], *players)
        eventually(lambda: players[0].get(cup)["rounds"][0]["commitment"])
        day = players[0].get("/dailies/today/usk")["day"]
        rush(server, "A daily", f"/dailies/{day}/usk/attempt", players)
        rush(server, "A round", f"{cup}/rounds/1/attempt", players)


if __name__ == "__main__":
    main()
