"""The whole database as lines of JSON, which SQLite and PostgreSQL both write and read.

Django's `dumpdata` would cut the microseconds that break ties, and sees no single moment.
"""

import base64
import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import date, timedelta
from itertools import starmap
from types import NoneType
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management.color import no_style
from django.core.management.sql import emit_post_migrate_signal
from django.db import (
    DEFAULT_DB_ALIAS,
    DataError,
    IntegrityError,
    connection,
    connections,
    transaction,
)
from django.db.models import (
    BinaryField,
    BooleanField,
    CharField,
    Field,
    FloatField,
    ForeignKey,
    IntegerField,
    Max,
    Model,
    TextField,
)
from django.db.models.functions import Length
from django.utils.duration import duration_iso_string

from games.models import Game
from leaderboard.iterables import batched
from solitaire.accounts.models import Player

from . import migration_history
from .progress import progress_bar

FORMAT = "solitaire backup 1"
ROWS_A_LINE, BYTES_A_LINE = 1_000, 2_000_000
PLAIN = {CharField: str, TextField: str, IntegerField: int, FloatField: float, BooleanField: bool}
END = {"end": True}
NEWER_BACKUP = "A newer version made this backup. Upgrade to it, then restore."


class Refused(Exception):
    """No backup was made or restored, and the database is as it was."""


def dump() -> Iterator[str]:
    """Every row as it stood at one moment. Play goes on meanwhile."""
    with _snapshot():
        _check_database_is_known()
        yield _line(
            {"format": FORMAT, "migrations": sorted(migration_history.applied_migrations())}
        )
        tables = migration_history.tables()
        total = sum(model._base_manager.count() for model in tables.values())
        with progress_bar("Backing up", total, "rows") as bar:
            for table, model in tables.items():
                columns, size = [field.attname for field in _fields(model)], _rows_a_line(model)
                rows = model._base_manager.order_by().values_list(*columns).iterator(size)
                for batch in batched(rows, size):
                    yield _line({"table": table, "columns": columns, "rows": batch})
                    bar.update(len(batch))
        yield _line(END)


def _rows_a_line(model: type[Model]) -> int:
    """Fewer if they may hold large files, since a line is held in memory several times over."""
    longest = sum(
        model._base_manager.aggregate(bytes=Max(Length(field.name), default=0))["bytes"]
        for field in _fields(model)
        if isinstance(field, BinaryField)
    )
    return max(1, min(ROWS_A_LINE, BYTES_A_LINE // max(1, longest)))


def load(lines: Iterable[str]) -> None:
    """Into a database on which nobody has played, all or nothing.

    The rows go into tables as their own version had them, and are then migrated like any site's.
    """
    parts = map(json.loads, lines)
    migrations = _migrations_in(next(parts, None))
    # SQLite alters tables with its foreign keys off, and cannot turn them off in a transaction.
    with connection.constraint_checks_disabled(), transaction.atomic():
        _check_database_is_known()
        _check_nobody_has_played()
        # A first start leaves rows, which may not fit older tables.
        _empty(migration_history.tables())
        migration_history.migrate_to(migrations)
        _fill(migration_history.tables(), parts)
        migration_history.migrate_to(migration_history.known_migrations())
        emit_post_migrate_signal(0, False, connection.alias)  # permissions for newer tables


def _migrations_in(heading: Any) -> set[str]:
    match heading:
        case {"format": str(format), "migrations": [_, *_] as names} if format == FORMAT:
            migrations = set(map(str, names))
        case {"format": str(format)} if format != FORMAT and format.startswith("solitaire backup"):
            raise Refused(NEWER_BACKUP)
        case _:
            raise Refused("This is not a file that `solitaire backup` wrote.")
    if migrations - migration_history.known_migrations():
        raise Refused(NEWER_BACKUP)
    return migration_history.with_oauths_history(migrations)


def _check_database_is_known() -> None:
    if migration_history.applied_migrations() - migration_history.known_migrations():
        raise Refused("A newer version has migrated this database. Use that version.")


def _check_nobody_has_played() -> None:
    present = connection.introspection.table_names()
    if any(model._meta.db_table in present and model.objects.exists() for model in (Player, Game)):
        raise Refused("This database has players or games already. Restore into an empty one.")


def _empty(tables: Iterable[str]) -> None:
    # Restarting PostgreSQL's sequences also lets a rollback undo what is done to them afterwards.
    _execute(connection.ops.sql_flush(no_style(), list(tables), reset_sequences=True))


def _fill(tables: dict[str, type[Model]], parts: Iterable[Any]) -> None:
    _empty(tables)  # of any rows that migrations wrote
    part = None
    try:
        for part in parts:
            if part != END:
                _insert(tables[part["table"]], part["columns"], part["rows"])
        if part != END:
            raise Refused("This backup is cut short.")
        connection.check_constraints()
    except (KeyError, TypeError, ValidationError, DataError, IntegrityError) as error:
        raise Refused(f"This backup is damaged: its rows do not fit ({error}).") from None
    _execute(connection.ops.sequence_reset_sql(no_style(), list(tables.values())))


def _execute(statements: Iterable[str]) -> None:
    with connection.cursor() as cursor:
        for statement in statements:
            cursor.execute(statement)


def _insert(model: type[Model], columns: list[str], rows: list[list[Any]]) -> None:
    by_name = {field.attname: field for field in _fields(model)}
    fields, quote = [by_name[name] for name in columns], connection.ops.quote_name
    names = ", ".join(quote(str(field.column)) for field in fields)
    table = f"{quote(model._meta.db_table)} ({names})"
    by_column = zip(fields, zip(*rows, strict=True), strict=True)
    stored = list(zip(*starmap(_as_stored, by_column), strict=True))
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            with connection.wrap_database_errors, cursor.copy(f"COPY {table} FROM STDIN") as copy:
                for row in stored:
                    copy.write_row(row)
        else:
            blanks = ", ".join(["%s"] * len(fields))
            cursor.executemany(f"INSERT INTO {table} VALUES ({blanks})", stored)


def _as_stored(field: "Field[Any, Any]", values: Sequence[Any]) -> Sequence[Any]:
    """One column. Most are stored just as JSON has them, and need no work for each value."""
    while isinstance(field, ForeignKey):
        field = field.target_field
    for kind, plain in PLAIN.items():
        if isinstance(field, kind) and set(map(type, values)) <= {plain, NoneType}:
            return values
    database = connections[DEFAULT_DB_ALIAS]  # `connection` looks it up again at every use
    return [field.get_db_prep_save(field.to_python(value), database) for value in values]


@contextmanager
def _snapshot() -> Iterator[None]:
    if connection.vendor == "sqlite":
        connection.ensure_connection()
        connection.transaction_mode = "DEFERRED"  # type: ignore[attr-defined]  # lock out no writer
    with transaction.atomic(), connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        yield


def _fields(model: type[Model]) -> list["Field[Any, Any]"]:
    return [field for field in model._meta.local_fields if field.column]


def _line(part: object) -> str:
    return json.dumps(part, separators=(",", ":"), default=_text) + "\n"


def _text(value: date | timedelta | bytes) -> str:
    """As the value's own field reads it back."""
    if isinstance(value, timedelta):
        return duration_iso_string(value)
    return value.isoformat() if isinstance(value, date) else base64.b64encode(value).decode()
