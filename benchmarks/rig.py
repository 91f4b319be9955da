"""Servers to measure, and ways to measure them."""

import os
import shutil
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import django
import psutil

from tests.support.environment import clean_environment
from tests.support.server import Server
from tests.support.services import Postgres, Redis
from tests.support.visitors import RemoteVisitor


def has_services() -> bool:
    return bool(shutil.which("redis-server") and shutil.which("psql"))


@contextmanager
def serving(*arguments: str, production: bool = True, flags: str = "on") -> Iterator[Server]:
    """`solitaire serve`, on throwaway PostgreSQL and Redis servers or on SQLite alone."""
    if production and not has_services():
        print("Skipped: this needs PostgreSQL and Redis to be installed.")
        sys.exit()
    with ExitStack() as stack:
        settings = {"DJANGO_SETTINGS_MODULE": "benchmarks.settings", "SOLITAIRE_FLAGS": flags}
        if production:
            settings["DATABASE_URL"] = stack.enter_context(Postgres()).url
            settings["REDIS_URL"] = stack.enter_context(Redis()).url
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        yield stack.enter_context(Server(folder, *arguments, **settings))


def restart(server: Server, **settings: str) -> None:
    """On the same port and data, with nothing left in memory."""
    server.stop()
    server.environment |= settings
    server.start()


def join(server: Server) -> None:
    """Set Django up in this process, on that server's data."""
    os.environ.clear()
    os.environ.update(clean_environment(**server.environment))
    django.setup()


def registered_players(server: Server, count: int) -> list[RemoteVisitor]:
    """Made in its database, which spares hashing their passwords. Call `join` first."""
    from django.db import transaction
    from django.utils import timezone

    from solitaire.accounts.models import Player
    from solitaire.accounts.tokens import issue_token

    rows = (Player(username=f"player-{n}", registered_at=timezone.now()) for n in range(count))
    visitors = [server.visitor() for _ in range(count)]
    with transaction.atomic():
        for visitor, player in zip(visitors, Player.objects.bulk_create(rows), strict=True):
            visitor.name, visitor.token = player.username, issue_token(player)
    return visitors


def cpu_seconds(server: Server) -> float:
    """Of all its threads. Linux has a clock for this that is far finer than psutil's ticks."""
    if sys.platform == "linux":
        return time.clock_gettime(~server.process.pid << 3 | 2)
    times = psutil.Process(server.process.pid).cpu_times()
    return times.user + times.system


def memory(server: Server) -> int:
    return psutil.Process(server.process.pid).memory_info().rss


def percentile(values: list[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def report(what: str, figure: str) -> None:
    print(f"{what:<58} {figure:>22}", flush=True)
