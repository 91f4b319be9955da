import gzip
import os
import sys
from argparse import ArgumentParser
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError, connection
from django.utils import timezone

from games.models import Game
from solitaire.server.backups import Refused, dump
from solitaire.site.models import Site


class Command(BaseCommand):
    help = "Write the whole database to a new file, while the server runs. The file holds secrets."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="such as monday.jsonl.gz, or - for standard output")

    def handle(self, *, file: str, **options: Any) -> None:
        if Game._meta.db_table not in connection.introspection.table_names():
            raise CommandError(
                "No server has used this database. Check DATABASE_URL and SOLITAIRE_DATA_DIR."
            )
        try:
            if file == "-":
                _write(sys.stdout.buffer)
            else:
                _write_new_file(Path(file))
                self.stdout.write(f"Backed up to {file}.")
        except Refused as refusal:
            raise CommandError(refusal) from None
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from None
        with suppress(DatabaseError):  # one that is read-only, or not yet migrated
            Site.objects.update(backed_up_at=timezone.now())


def _write_new_file(path: Path) -> None:
    with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "wb") as file:
        try:
            _write(file)
            os.fsync(file.fileno())
        except BaseException:
            path.unlink()  # so that half a backup is never taken for a whole one
            raise


def _write(file: IO[bytes]) -> None:
    with gzip.open(file, "wt", compresslevel=5, encoding="ascii") as lines:
        lines.writelines(dump())
    file.flush()
