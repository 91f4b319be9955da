import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

from django.core.management.commands import migrate
from django.db import connection

LOCK = 0x501174A1  # any number will do, if every process uses the same
A_DAY = 24 * 3600


class Command(migrate.Command):
    """Django's own, but processes that start at once take turns."""

    def execute(self, *args: Any, **options: Any) -> Any:
        with _file_lock() if connection.vendor == "sqlite" else _advisory_lock():
            return super().execute(*args, **options)


@contextmanager
def _advisory_lock() -> Iterator[None]:
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [LOCK])


@contextmanager
def _file_lock() -> Iterator[None]:
    """SQLite's own lock on a second file works on every system, and ends with its process."""
    with connection.wrap_database_errors:
        lock = sqlite3.connect(f"{connection.settings_dict['NAME']}.lock", timeout=A_DAY)
    with closing(lock):
        lock.execute("BEGIN EXCLUSIVE")
        yield
