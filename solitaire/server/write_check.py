"""Whether the database can store more.

Changing a row would not tell: on a full disk that goes on working, in room that is already taken.
"""

import errno
import sqlite3
import tempfile
from contextlib import suppress
from pathlib import Path

import psycopg
from django.db import ProgrammingError, connection, transaction

ROOM = 256 * 1024  # bytes, which is more than a move takes


def try_a_write() -> None:
    """It raises what a move would, and leaves nothing behind."""
    # A user who may not make temporary tables can still take moves.
    with suppress(ProgrammingError), transaction.atomic(), connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute("CREATE TEMPORARY TABLE probe ON COMMIT DROP AS SELECT 1")
        else:
            (version,) = cursor.execute("PRAGMA user_version").fetchone()
            cursor.execute(f"PRAGMA user_version = {version}")
    if connection.vendor == "sqlite":
        with tempfile.TemporaryFile(dir=Path(connection.settings_dict["NAME"]).parent) as file:
            file.write(bytes(ROOM))


def explain(error: Exception) -> str:
    """In our own words, since the database's may name its host, its user or its files."""
    match error.__cause__ or error:
        case (
            psycopg.errors.DiskFull()
            | sqlite3.Error(sqlite_errorname="SQLITE_FULL")
            | OSError(errno=errno.ENOSPC | errno.EDQUOT)
        ):
            return "The database's disk is full."
        case sqlite3.Error(sqlite_errorname=name) if name.startswith("SQLITE_IOERR"):
            return "The database's disk is full, or failing."
        case (
            psycopg.errors.ReadOnlySqlTransaction()
            | sqlite3.Error(sqlite_errorname="SQLITE_READONLY")
            | OSError(errno=errno.EROFS | errno.EACCES)
        ):
            return "The database is read-only."
    return "The database is not answering."
