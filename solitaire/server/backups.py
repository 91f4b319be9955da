"""The whole database as lines of JSON, which SQLite and PostgreSQL both write and read.

Django's `dumpdata` would cut the microseconds that break ties, and sees no single moment.
"""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import date
from itertools import islice
from typing import Any

from django.apps import apps
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Field, Model

from games.models import Game
from solitaire.accounts.models import Player

FORMAT = "solitaire backup 1"
ROWS_A_LINE = 1_000
END = {"end": True}


class Refused(Exception):
    """The backup was not restored, and the database is as it was."""


def dump() -> Iterator[str]:
    """Every row as it stood at one moment. Play goes on meanwhile."""
    with _snapshot():
        yield _line({"format": FORMAT, "migrations": _migrations()})
        for table, model in _tables().items():
            columns = [field.attname for field in _fields(model)]
            rows = model._base_manager.order_by().values_list(*columns).iterator(ROWS_A_LINE)
            while batch := list(islice(rows, ROWS_A_LINE)):
                yield _line({"table": table, "columns": columns, "rows": batch})
        yield _line(END)


@transaction.atomic
def load(lines: Iterable[str]) -> None:
    """Into a database on which nobody has played, all or nothing."""
    if Player.objects.exists() or Game.objects.exists():
        raise Refused("This database has players or games already. Restore into an empty one.")
    parts = map(json.loads, lines)
    _check_heading(next(parts, None))
    tables = _tables()
    with connection.cursor() as cursor:
        for table in tables:  # migrating, or a first start, has left rows of its own
            cursor.execute(f"DELETE FROM {connection.ops.quote_name(table)}")
        part = None
        for part in parts:
            if part != END:
                _insert(tables[part["table"]], part["columns"], part["rows"])
        if part != END:
            raise Refused("This backup is cut short.")
        for statement in connection.ops.sequence_reset_sql(no_style(), list(tables.values())):
            cursor.execute(statement)


def _check_heading(heading: Any) -> None:
    if not isinstance(heading, dict) or heading.get("format") != FORMAT:
        raise Refused("This is not a file that `solitaire backup` wrote.")
    if heading["migrations"] != _migrations():
        raise Refused("Another version made this backup. Restore it with that one, then upgrade.")


def _insert(model: type[Model], columns: list[str], rows: list[list[Any]]) -> None:
    by_name = {field.attname: field for field in _fields(model)}
    fields, quote = [by_name[name] for name in columns], connection.ops.quote_name
    names = ", ".join(quote(str(field.column)) for field in fields)
    blanks = ", ".join(["%s"] * len(fields))
    with connection.cursor() as cursor:
        cursor.executemany(
            f"INSERT INTO {quote(model._meta.db_table)} ({names}) VALUES ({blanks})",
            [list(map(_as_stored, fields, row)) for row in rows],
        )


def _as_stored(field: "Field[Any, Any]", value: Any) -> Any:
    return field.get_db_prep_save(field.to_python(value), connection)


@contextmanager
def _snapshot() -> Iterator[None]:
    if connection.vendor == "sqlite":
        connection.ensure_connection()
        connection.transaction_mode = "DEFERRED"  # type: ignore[attr-defined]  # lock out no writer
    with transaction.atomic(), connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        yield


def _tables() -> dict[str, type[Model]]:
    return {model._meta.db_table: model for model in apps.get_models(include_auto_created=True)}


def _fields(model: type[Model]) -> list["Field[Any, Any]"]:
    return [field for field in model._meta.local_fields if field.column]


def _migrations() -> list[str]:
    return sorted(map(".".join, MigrationRecorder(connection).applied_migrations()))


def _line(part: object) -> str:
    return json.dumps(part, separators=(",", ":"), default=_iso) + "\n"


def _iso(moment: date) -> str:
    return moment.isoformat()
