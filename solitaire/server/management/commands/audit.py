from collections.abc import Iterator
from typing import Any

from django.core.management import BaseCommand, CommandError
from tqdm import tqdm

from games.log.audit import Fault, check_every_game
from games.models import Game
from solitaire.server import features
from solitaire.server.progress import progress_bar


class Command(BaseCommand):
    help = "Replay every log, and check the games, results, boards and seasons against it."

    def handle(self, **options: Any) -> None:
        faults = 0
        for fault in _faults():
            faults += 1
            with tqdm.external_write_mode():
                self.stdout.write(fault)
        if faults:
            raise CommandError(f"Faults: {faults}. `solitaire rebuild` mends all but a broken log.")
        self.stdout.write(f"All is in order. Games replayed: {Game.objects.count()}.")


def replay_every_game() -> Iterator[Fault]:
    with progress_bar("Replaying", Game.objects.count(), "games") as bar:
        yield from check_every_game(features.functions("audit", "game_faults"), bar.update)


def _faults() -> Iterator[str]:
    """Those that `rebuild` cannot mend come last, where they are seen."""
    beyond_mending = []
    for fault in replay_every_game():
        if fault.mend:
            yield fault.text
        else:
            beyond_mending.append(fault.text)
    checks = features.functions("audit", "faults")
    with progress_bar("Checking results", len(checks), "features") as bar:
        for faults in checks:
            yield from faults()
            bar.update()
    yield from beyond_mending
