"""What a web process hears from the others, as there come to be more of them.

Each has the same players, and shows one game of its neighbour's.
"""

import time
from contextlib import ExitStack

import redis
from prometheus_client.parser import text_string_to_metric_families

from tests.support.deals import known_deal
from tests.support.server import Server

from .rig import report, restart, serving

PLAYERS, MOVES, EVERY = 10, 20, 0.1
SEED, LINE = known_deal("usk")
METRICS = {"SOLITAIRE_METRICS_TOKEN": "benchmark"}


def heard_by(web: Server) -> float:
    text = web.visitor().send("GET", "/metrics", b"", {"Authorization": "Bearer benchmark"}).text
    families = {family.name: family for family in text_string_to_metric_families(text)}
    return families["solitaire_changes_heard"].samples[0].value


def told_by_all(web: Server) -> int:
    with redis.Redis.from_url(web.environment["REDIS_URL"]) as client:
        return int(client.info("commandstats").get("cmdstat_publish", {"calls": 0})["calls"])


def measure(webs: list[Server]) -> None:
    with ExitStack() as stack:
        playing = []
        for web, neighbour in zip(webs, webs[1:] + webs[:1], strict=True):
            for guest in (web.guest() for _ in range(PLAYERS)):
                path = f"/games/{guest.new_game(seed=SEED)['id']}"
                playing.append(stack.enter_context(guest.socket(path)))
            stack.enter_context(neighbour.visitor().socket(path)).receive()
        time.sleep(1)
        heard, told = sum(map(heard_by, webs)), told_by_all(webs[0])
        for seq in range(MOVES):
            for socket in playing:
                assert socket.ask({"seq": seq, "moves": [LINE[seq]]})["type"] == "state"
            time.sleep(EVERY)
        heard, told = sum(map(heard_by, webs)) - heard, told_by_all(webs[0]) - told
    figure = f"{heard / len(webs):.0f} of {told * (1 - 1 / len(webs)):,.0f}"
    report(f"{len(webs)} processes: each hears, of the others' messages", figure)


if __name__ == "__main__":
    with serving("--web-only") as first, ExitStack() as others:
        restart(first, **METRICS, SOLITAIRE_DATABASE_CONNECTIONS="10")
        webs = [first]
        for size in 2, 4, 8:
            while len(webs) < size:
                webs.append(web := Server(first.folder, *first.arguments))
                web.environment = first.environment
                others.enter_context(web)
            measure(webs)
