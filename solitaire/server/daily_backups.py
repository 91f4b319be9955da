"""The backups that a server on SQLite makes by itself.

A child process imports this before Django is set up, so it imports no model.
"""

import logging
import shutil
from contextlib import closing
from datetime import date
from io import StringIO
from pathlib import Path

import django
from django.conf import settings
from django.core.management import call_command
from django.db import connection

from solitaire.concurrency.child import Child

from .environment import load_settings

logger = logging.getLogger(__name__)

MOST_KEPT = 7
NICENESS = 15  # it gives way to everything, the solver included
SPARE_BYTES = 100_000_000  # that a backup leaves free, so that it never costs a move its room


def are_on() -> bool:
    return connection.vendor == "sqlite" and settings.BACKUP_BYTES > 0


def folder() -> Path:
    return Path(settings.DATA_DIR, "backups")


def file_of(day: date) -> Path:
    return folder() / f"daily-{day}.jsonl.gz"


def kept() -> list[Path]:
    """The newest first. Any other file in the folder is the host's, and is left alone."""
    return sorted(folder().glob("daily-????-??-??.jsonl.gz"), reverse=True)


def size() -> int:
    return sum(file.stat().st_size for file in kept())


def database_size() -> int:
    file = Path(connection.settings_dict["NAME"])
    return sum(part.stat().st_size for part in (file, Path(f"{file}-wal")) if part.exists())


def has_room() -> bool:
    """A backup is smaller than its database."""
    return shutil.disk_usage(settings.DATA_DIR).free > database_size() + SPARE_BYTES


def back_up(day: date) -> None:
    """The file gets its name only once it is whole, and only then does an older one go."""
    folder().mkdir(mode=0o700, exist_ok=True)
    for cut_short in folder().glob("daily-*.partial"):
        cut_short.unlink()
    if not has_room():
        logger.error("The disk has too little room for today's backup")
        return
    partial = folder() / f"daily-{day}.partial"
    with closing(Child(NICENESS)) as child:
        child.call(_write, partial)
    partial.replace(file_of(day))
    drop_the_oldest()


def drop_the_oldest() -> None:
    """The newest stays, whatever its size."""
    total = 0
    for place, file in enumerate(kept()):
        total += file.stat().st_size
        if place >= MOST_KEPT or (place and total > settings.BACKUP_BYTES):
            file.unlink()


def _write(file: Path) -> None:
    load_settings()
    django.setup()
    call_command("backup", str(file), stdout=StringIO())  # the real output is the parent's pipe
