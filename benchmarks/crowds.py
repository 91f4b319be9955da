"""Many sockets on one web process: players, idlers, and the watchers of one game."""

import asyncio
import json
import random
import resource
import time

from websockets.asyncio.client import ClientConnection, connect

from tests.support.deals import known_deal
from tests.support.server import Server

from .rig import cpu_seconds, memory, percentile, report, serving

PLAYERS, EVERY, TURNS = 1_000, 5, 8
IDLE, WATCHERS = 10_000, 500
SEED, LINE = known_deal("usk")

Seat = tuple[str, dict[str, str]]  # a game's id, and its owner's headers


def seats(server: Server, count: int) -> list[Seat]:
    guests = (server.guest() for _ in range(count))
    return [(guest.new_game(seed=SEED)["id"], guest.headers) for guest in guests]


async def sit(server: Server, wanted: list[Seat]) -> list[ClientConnection]:
    async def one(game: str, headers: dict[str, str]) -> ClientConnection:
        address = f"ws://127.0.0.1:{server.port}/ws/v1/games/{game}"
        socket = await connect(address, additional_headers=headers, proxy=None, ping_interval=None)
        assert json.loads(await socket.recv())["type"] == "state"
        return socket

    sockets: list[ClientConnection] = []
    for start in range(0, len(wanted), 50):
        sockets += await asyncio.gather(*(one(*seat) for seat in wanted[start : start + 50]))
    return sockets


async def move(socket: ClientConnection, seq: int) -> bool:
    await socket.send(json.dumps({"seq": seq, "moves": [LINE[seq]]}))
    while "reply_to" not in (answer := json.loads(await socket.recv())):
        pass
    return bool(answer["type"] == "state")


async def playing(server: Server, wanted: list[Seat]) -> None:
    waits, errors = [], 0

    async def play(socket: ClientConnection, due: float) -> None:
        nonlocal errors
        for seq in range(TURNS):
            await asyncio.sleep(due - time.monotonic())
            errors += not await move(socket, seq)
            waits.append(time.monotonic() - due)  # from when it was due, so a stall counts in full
            due += EVERY

    sockets, dice = await sit(server, wanted), random.Random(1)
    began, cpu = time.monotonic(), cpu_seconds(server)
    await asyncio.gather(*(play(each, began + dice.uniform(0, EVERY)) for each in sockets))
    cpu = cpu_seconds(server) - cpu
    times = " / ".join(f"{1000 * percentile(waits, share):.0f}" for share in (0.5, 0.99))
    report(f"{PLAYERS:,} players, a move every {EVERY} s: p50 / p99", f"{times} ms")
    report("  errors", f"{errors} of {len(waits):,}")
    report("  web CPU a move, with the sockets' upkeep", f"{1000 * cpu / len(waits):.2f} ms")
    await asyncio.gather(*(socket.close() for socket in sockets))


async def idling(server: Server, wanted: list[Seat]) -> None:
    before, cpu = memory(server), cpu_seconds(server)
    sockets = await sit(server, wanted * (IDLE // len(wanted)))
    report("Web CPU to open a socket", f"{1000 * (cpu_seconds(server) - cpu) / IDLE:.1f} ms")
    cpu = cpu_seconds(server)
    await asyncio.sleep(25)
    each = (memory(server) - before) / len(sockets)
    report(f"{len(sockets):,} idle sockets: memory each", f"{each / 1000:.0f} KB")
    report("  share of a core", f"{(cpu_seconds(server) - cpu) / 25:.0%}")
    for socket in sockets:
        socket.transport.abort()


async def watching(server: Server, seat: Seat) -> None:
    owner, *watchers = await sit(server, [seat] + [(seat[0], {})] * WATCHERS)
    answered, seen = [], []
    for seq in range(40):
        began = time.monotonic()
        assert await move(owner, seq)
        answered.append(time.monotonic() - began)
        for watcher in watchers:
            assert json.loads(await watcher.recv())["game"]["seq"] == seq + 1
        seen.append(time.monotonic() - began)
    times = " / ".join(f"{1000 * percentile(each, 0.5):.0f}" for each in (answered, seen))
    report(f"{WATCHERS} watchers: median to answer / to reach them all", f"{times} ms")


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_NOFILE, (IDLE + 2_000, IDLE + 2_000))
    with serving("--web-only") as server:
        *crowd, star = seats(server, PLAYERS + 1)
        asyncio.run(playing(server, crowd))
        asyncio.run(watching(server, star))
        server.stop()
        server.start()  # so that memory freed by the runs above does not flatter the next
        asyncio.run(idling(server, crowd))
