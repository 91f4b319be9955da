import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext
from typing import Any

import psycopg
from django.core.management.commands import migrate
from django.db import connection, transaction

from solitaire.server.migration_history import record_oauths_history

LOCK = 0x501174A1  # any number will do, if every process uses the same
INCREMENTAL = 2
A_DAY = 24 * 3600


class Command(migrate.Command):
    """Django's own, but processes that start at once take turns."""

    def execute(self, *args: Any, **options: Any) -> Any:
        with _file_lock() if connection.vendor == "sqlite" else _advisory_lock():
            is_dry_run = options.get("plan") or options.get("check_unapplied")
            with _rolled_back() if is_dry_run else nullcontext():
                if connection.vendor == "sqlite" and not connection.in_atomic_block:
                    _let_the_file_shrink()
                record_oauths_history()
                return super().execute(*args, **options)


def _let_the_file_shrink() -> None:
    """SQLite can give pages back only once its file has been rewritten with that in mind."""
    with connection.cursor() as cursor:
        if cursor.execute("PRAGMA auto_vacuum").fetchone() != (INCREMENTAL,):
            cursor.execute(f"PRAGMA auto_vacuum = {INCREMENTAL}")
            cursor.execute("VACUUM")


@contextmanager
def _rolled_back() -> Iterator[None]:
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


@contextmanager
def _advisory_lock() -> Iterator[None]:
    """Held by a transaction on a second connection. Behind PgBouncer, a session's lock would stay
    with whichever of its connections took it, and waiting in line would use up the rest."""
    with connection.wrap_database_errors:
        lock = psycopg.connect(**connection.get_connection_params())
    with closing(lock):
        with connection.wrap_database_errors:
            while lock.execute("SELECT pg_try_advisory_xact_lock(%s)", [LOCK]).fetchone() != (
                True,
            ):
                lock.rollback()
                time.sleep(0.2)
            lock.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
        yield


@contextmanager
def _file_lock() -> Iterator[None]:
    """SQLite's own lock on a second file works on every system, and ends with its process."""
    with connection.wrap_database_errors:
        lock = sqlite3.connect(f"{connection.settings_dict['NAME']}.lock", timeout=A_DAY)
    with closing(lock):
        lock.execute("BEGIN EXCLUSIVE")
        yield
