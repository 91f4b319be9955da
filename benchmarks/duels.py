"""The time from seeking to cards, with nobody else online and with an opponent."""

import time
from concurrent.futures import ThreadPoolExecutor

from tests.support.visitors import RemoteVisitor

from .rig import report, serving


def to_cards(player: RemoteVisitor) -> float:
    began = time.perf_counter()
    with player.socket(f"/duels/{player.post('/duels', {'variant': 'usk'})['id']}") as socket:
        game = socket.until(lambda news: news["duel"]["game"])["duel"]["game"]
    player.get(f"/games/{game}")
    return time.perf_counter() - began


def main() -> None:
    with serving(production=False) as server, ThreadPoolExecutor(50) as threads:
        server.stock("usk")
        for what, count in ("alone", 1), ("two, with the countdown", 2), ("fifty at once", 50):
            waits = threads.map(to_cards, [server.guest() for _ in range(count)])
            report(f"From seeking to cards, the longest: {what}", f"{max(waits):.1f} s")


if __name__ == "__main__":
    main()
