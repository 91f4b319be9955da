"""A thousand open pages of a large board, while results arrive, as their scripts would behave.

The pages are first visitors', and then entrants'.
"""

import asyncio
import json
import resource
import time
from itertools import cycle
from typing import Any

import httpx
from websockets.asyncio.client import ClientConnection, connect

from tests.support.server import Server

from .fields import crowd, enter, fill, sessions
from .rig import cpu_seconds, join, report, serving

ENTRIES, PAGES, SECONDS = 100_000, 1_000, 60
RESULTS_A_SECOND = 2
REDRAWS_AFTER = 1_800  # seconds, as in `live-board.js`


def results_arrive(daily: Any, players: list[int]) -> None:
    from django.db import transaction

    from leaderboard.boards.writing import write_boards

    for player in players:
        with transaction.atomic():
            enter(daily, [player])
            write_boards(daily, [player])
        time.sleep(1 / RESULTS_A_SECOND)


async def watch(
    server: Server, daily: Any, who: str, viewers: list[dict[str, str]], late: list[int]
) -> None:
    totals: dict[ClientConnection, int] = {}
    standings: list[dict[str, int]] = []

    async def listen(socket: ClientConnection) -> None:
        async for push in socket:
            news = json.loads(push)
            if news["type"] == "standing":
                standings.append(news["me"])
            else:
                totals[socket] = news["total"]

    async def redraw(browser: httpx.AsyncClient) -> None:
        async with asyncio.TaskGroup() as fetches:
            for headers in cycle(viewers):
                fetches.create_task(browser.get(f"/{daily.path}", headers=headers))
                await asyncio.sleep(REDRAWS_AFTER / PAGES)

    address = f"ws://127.0.0.1:{server.port}/ws/pages/{daily.path}?board=fair"
    sockets = [
        await connect(address, additional_headers=headers, proxy=None, ping_interval=None)
        for headers in viewers
    ]
    async with httpx.AsyncClient(base_url=server.url, trust_env=False, timeout=None) as browser:
        tasks = [asyncio.create_task(each) for each in (*map(listen, sockets), redraw(browser))]
        await asyncio.sleep(3)
        standings.clear()
        first, began, cpu = max(totals.values()), time.monotonic(), cpu_seconds(server)
        await asyncio.to_thread(results_arrive, daily, late)
        share = (cpu_seconds(server) - cpu) / (time.monotonic() - began)
        report(f"{PAGES:,} {who}' pages: of a core", f"{share:.1%}")
        told = min(totals.values()) - first
        report("  results that the slowest has been told of", f"{told} of {len(late)}")
        report("  new ranks of their own that were pushed", f"{len(standings):,}")
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    for socket in sockets:
        socket.transport.abort()


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_NOFILE, (4 * PAGES, 4 * PAGES))
    with serving("--web-only") as server:
        server.stock("usk")
        join(server)
        players = crowd(ENTRIES + 2 * SECONDS * RESULTS_A_SECOND)
        daily, entrants = fill("usk", players[:ENTRIES]), list(sessions(players[:PAGES]))
        audiences: dict[str, list[dict[str, str]]] = {
            "visitors": [{}] * PAGES,
            "entrants": entrants,
        }
        for number, (who, viewers) in enumerate(audiences.items()):
            asyncio.run(watch(server, daily, who, viewers, players[ENTRIES + number :: 2]))
