from collections.abc import Iterator
from typing import Any

from django.core.management import BaseCommand, CommandError

from games.log.audit import check_every_game
from games.models import Game
from solitaire.server import features


class Command(BaseCommand):
    help = "Replay every log, and check the games, results, boards and seasons against it."

    def handle(self, **options: Any) -> None:
        faults = 0
        for fault in _faults():
            faults += 1
            self.stdout.write(fault)
        if faults:
            raise CommandError(f"Faults: {faults}. `solitaire rebuild` mends all but a broken log.")
        self.stdout.write(f"All is in order. Games replayed: {Game.objects.count()}.")


def _faults() -> Iterator[str]:
    """Those that `rebuild` cannot mend come last, where they are seen."""
    beyond_mending = []
    for fault in check_every_game(features.functions("audit", "game_faults")):
        if fault.mend:
            yield fault.text
        else:
            beyond_mending.append(fault.text)
    for faults in features.functions("audit", "faults"):
        yield from faults()
    yield from beyond_mending
