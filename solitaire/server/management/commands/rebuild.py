from typing import Any

from django.core.management import BaseCommand

from games.audit import rebuild_games
from leaderboard.audit import rebuild_results


class Command(BaseCommand):
    help = "Write every projection again from the logs: games, results, boards and seasons."

    def handle(self, **options: Any) -> None:
        mended = rebuild_games()
        rebuild_results()
        self.stdout.write(f"Rebuilt the results, boards and seasons. Games mended: {mended}.")
