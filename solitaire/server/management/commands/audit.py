from collections.abc import Iterator
from typing import Any

from django.core.management import BaseCommand, CommandError

from games.audit import audit_games
from games.models import Game
from leaderboard.audit import audit_results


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
    broken: dict[str, str] = {}
    yield from audit_games(broken)
    yield from audit_results(broken)
    yield from broken.values()
