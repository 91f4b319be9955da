from typing import Any

from django.core.management import BaseCommand, CommandError

from games.audit import rebuild_games
from leaderboard.audit import rebuild_results


class Command(BaseCommand):
    help = "Write every projection again from the logs: games, results, boards and seasons."

    def handle(self, **options: Any) -> None:
        broken: dict[str, str] = {}
        mended = rebuild_games(broken)
        rebuild_results(broken)
        self.stdout.write(f"Rebuilt the results, boards and seasons. Games mended: {mended}.")
        for fault in broken.values():
            self.stdout.write(fault)
        if broken:
            raise CommandError(f"Broken logs, whose games were left as they are: {len(broken)}.")
