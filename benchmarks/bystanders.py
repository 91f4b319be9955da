"""What a bystander's moves and hints take under each load, beside what they usually take.

Each load has a server of its own, on the embedded default and with throttles on.
"""

import sqlite3
import sys
import time
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor, wait
from contextlib import closing, suppress
from functools import partial
from multiprocessing import get_context
from threading import Event
from typing import Any

import psutil

from tests.support.server import Server

from .loads import LOADS
from .probes import Times, guest_at, rest_move, socket_move, time_hints, time_moves
from .rig import percentile, report, restart, serving
from .sending import send

USUAL_SECONDS, WARMING_SECONDS = 3, 0.5

Probes = dict[str, Callable[[Event], Times]]


def measure(name: str) -> None:
    print(f"\n{name}: {LOADS[name].__doc__}", flush=True)
    with serving(production=False) as server:
        senders = LOADS[name](server)
        restart(server, SOLITAIRE_THROTTLE="on")
        with socket_move(server) as move, ProcessPoolExecutor(1, get_context("spawn")) as other:
            probes: Probes = {
                "REST move": partial(time_moves, rest_move(server)),
                "socket move": partial(time_moves, move),
                "hint": partial(time_hints, guest_at(server, "127.0.0.1")),
            }
            if name == "hints" and sys.platform == "linux":  # where all of 127/8 is loopback
                probes["hint, other address"] = partial(time_hints, guest_at(server, "127.0.0.2"))
            watch(server, probes, other.submit(time.sleep, WARMING_SECONDS))
            usual, usual_memory = watch(server, probes, other.submit(time.sleep, USUAL_SECONDS))
            before, began = stored(server), time.monotonic()
            loaded, memory = watch(server, probes, load := other.submit(send, server.url, senders))
            took, grown = time.monotonic() - began, stored(server) - before

    answers = ", ".join(f"{count} of {status}" for status, count in sorted(load.result().items()))
    report(f"  the load's answers, in {took:.0f} s", answers)
    for what in probes:
        compare(what, usual[what], loaded[what])
    if name == "frames":
        report("  growth of the server's peak memory", f"{(memory - usual_memory) / 1e6:.0f} MB")
    if name == "solutions":
        report("  stored, with the bystander's games", f"{grown / 1e6:.1f} MB")


def watch(server: Server, probes: Probes, work: Future[Any]) -> tuple[dict[str, Times], int]:
    """Each probe's times, and the server's peak memory, until that work is done."""
    over, peak = Event(), 0
    with ThreadPoolExecutor(len(probes)) as threads:
        running = {what: threads.submit(probe, over) for what, probe in probes.items()}
        try:
            while wait([work], 0.2).not_done:
                peak = max(peak, memory_with_children(server))
        finally:
            over.set()
    return {what: probe.result() for what, probe in running.items()}, peak


def compare(what: str, usual: Times, loaded: Times) -> None:
    """The median, 95th percentile and worst, each against the same figure without the load."""
    if usual.waits and loaded.waits:
        shares = (0.5, 0.95, 1)
        before, now = ([percentile(run.waits, at) for at in shares] for run in (usual, loaded))
        ratios = " / ".join(f"{late / early:.1f}" for early, late in zip(before, now, strict=True))
        report(f"  {what}: p50 / p95 / worst, times the usual", ratios)
        usually, under_load = (" / ".join(f"{1000 * t:.0f}" for t in ts) for ts in (before, now))
        report(f"    in ms, usually {usually}", under_load)
    if usual.failures or loaded.failures:
        failures = f"{usual.failures} / {loaded.failures}"
        report(f"  {what}: failures, usually / under load", failures)


def memory_with_children(server: Server) -> int:
    """Work that is handed to a child process still takes the machine's memory."""
    parent, total = psutil.Process(server.process.pid), 0
    for process in (parent, *parent.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            total += process.memory_info().rss
    return total


def stored(server: Server) -> int:
    """The database's size. The file's own size leaves out what is still in the write-ahead log."""
    with closing(sqlite3.connect(server.folder / "db.sqlite3")) as database:
        size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        return int(database.execute(size).fetchone()[0])


if __name__ == "__main__":
    for name in sys.argv[1:] or LOADS:
        if name not in LOADS:
            sys.exit(f"There is no load {name!r}. Choose from: {', '.join(LOADS)}")
        measure(name)
