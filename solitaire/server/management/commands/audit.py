from itertools import chain
from typing import Any

from django.core.management import BaseCommand, CommandError

from games.audit import audit_games
from games.models import Game
from leaderboard.audit import audit_results


class Command(BaseCommand):
    help = "Replay every log, and check the games, results, boards and seasons against it."

    def handle(self, **options: Any) -> None:
        faults = 0
        for fault in chain(audit_games(), audit_results()):
            faults += 1
            self.stdout.write(fault)
        if faults:
            raise CommandError(f"Faults: {faults}. `solitaire rebuild` mends all but a broken log.")
        self.stdout.write(f"All is in order. Games replayed: {Game.objects.count()}.")
