"""A thousand open pages of a large board, while results arrive, as their scripts would behave.

Visitors' pages and then entrants' follow it as a large board's do. The baseline is entrants' pages
that follow it as a small board's do.
"""

import asyncio
import json
import resource
import time
from itertools import cycle
from typing import Any, NamedTuple

import httpx
from websockets.asyncio.client import ClientConnection, connect

from tests.support.server import Server

from .fields import crowd, enter, fill, sessions
from .rig import cpu_seconds, join, report, serving

ENTRIES, PAGES, SECONDS = 100_000, 1_000, 60
RESULTS_A_SECOND = 2


class Way(NamedTuple):
    name: str
    signed_in: bool
    sockets: str
    redraws_after: int  # seconds, as in `following.js` and `large-board.js`


WAYS = (
    Way("visitors' pages", False, "pages", 1_800),
    Way("entrants' pages", True, "pages", 1_800),
    Way("entrants' pages, as a small board's", True, "v1", 30),
)


def results_arrive(daily: Any, players: list[int]) -> None:
    from django.db import transaction

    from leaderboard.boards.rows import write_boards

    for player in players:
        with transaction.atomic():
            enter(daily, [player])
            write_boards(daily, [player])
        time.sleep(1 / RESULTS_A_SECOND)


async def watch(
    server: Server, daily: Any, way: Way, viewers: list[dict[str, str]], late: list[int]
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
                await asyncio.sleep(way.redraws_after / PAGES)

    address = f"ws://127.0.0.1:{server.port}/ws/{way.sockets}/{daily.path}?board=fair"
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
        report(f"{PAGES:,} {way.name}: of a core", f"{share:.1%}")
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
        players = crowd(ENTRIES + len(WAYS) * SECONDS * RESULTS_A_SECOND)
        daily, entrants = fill("usk", players[:ENTRIES]), list(sessions(players[:PAGES]))
        for number, way in enumerate(WAYS):
            viewers = entrants if way.signed_in else [{}] * PAGES
            asyncio.run(watch(server, daily, way, viewers, players[ENTRIES + number :: len(WAYS)]))
