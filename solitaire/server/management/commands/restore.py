import gzip
import sys
import zlib
from argparse import ArgumentParser
from pathlib import Path
from typing import IO, Any, cast

from django.core.management import BaseCommand, CommandError
from tqdm import tqdm

from games.models import Game
from solitaire.server.backups import Refused, load


class Command(BaseCommand):
    help = "Fill an empty SQLite or PostgreSQL database from this or an earlier version's backup."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="or - for standard input")

    def handle(self, *, file: str, **options: Any) -> None:
        try:
            if file == "-":
                _read(sys.stdin.buffer, size=None)
            else:
                with Path(file).open("rb") as opened:
                    _read(opened, size=Path(file).stat().st_size)
        except Refused as refusal:
            raise CommandError(refusal) from None
        except (gzip.BadGzipFile, EOFError, zlib.error, ValueError) as error:
            raise CommandError(f"{file} is damaged, or is not a backup: {error}.") from None
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from None
        self.stdout.write(
            f"Restored. Games: {Game.objects.count()}. `solitaire audit` checks them."
        )


def _read(file: IO[bytes], size: int | None) -> None:
    with (
        tqdm.wrapattr(file, "read", size, desc="Restoring", disable=None, leave=False) as watched,
        gzip.open(cast(IO[bytes], watched), "rt") as lines,
    ):
        load(lines)
