"""Running two pieces of work against each other on PostgreSQL, in every order that matters."""

import re
import threading
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from itertools import count

from django.db import connection, transaction

from games.log import cache
from solitaire.api.problems import Problem
from solitaire.engine import RuleError
from tests.support.waiting import TIMEOUT

LOCKING = re.compile(r"^(INSERT|UPDATE|DELETE)|FOR (NO KEY )?UPDATE")


@contextmanager
def remembered_rows():
    """Yields a function that puts every table back as it is now."""
    tables = connection.introspection.table_names()

    def for_each(statement):
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET LOCAL session_replication_role = replica")  # no triggers
            cursor.execute(";".join(statement.format(table) for table in tables))
        cache.forget_all()

    for_each("CREATE TEMPORARY TABLE was_{0} AS TABLE {0}")
    try:
        yield lambda: for_each("DELETE FROM {0}; INSERT INTO {0} TABLE was_{0}")
    finally:
        for_each("DROP TABLE was_{0}")


def errors_when_interleaved(first, second, put_back):
    """For each lock that `first` takes: stop it there, let `second` get as far as it can, and
    then let both finish. Yields what either raises, other than a refusal."""
    for locks in count(1):
        put_back()
        stopped, go_on = threading.Event(), threading.Event()
        with ThreadPoolExecutor(2) as threads:
            one = threads.submit(_run, first, _stopping_after(locks, stopped, go_on))
            _until(one, stopped.is_set)
            other = threads.submit(_run, second, lambda execute, *query: execute(*query))
            _until(other, _someone_waits)
            go_on.set()
        yield from filter(None, (one.exception(), other.exception()))
        if not stopped.is_set():
            return


def _run(work, wrapper):
    try:
        with connection.execute_wrapper(wrapper), suppress(Problem, RuleError):
            work()
    finally:
        connection.close()


def _stopping_after(locks, stopped, go_on):
    taken = count(1)

    def wrapper(execute, sql, *rest):
        result = execute(sql, *rest)
        if LOCKING.search(sql) and next(taken) == locks:
            stopped.set()
            go_on.wait(TIMEOUT)
        return result

    return wrapper


def _until(work, look):
    while wait([work], timeout=0.005).not_done and not look():
        pass


def _someone_waits():
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT FROM pg_stat_activity"
            " WHERE datname = current_database() AND pg_blocking_pids(pid) != '{}'"
        )
        return cursor.rowcount > 0
