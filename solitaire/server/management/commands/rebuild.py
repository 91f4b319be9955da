from typing import Any

from django.core.management import BaseCommand, CommandError

from games.log.audit import check_every_game
from games.models import Game
from solitaire.server import features
from solitaire.server.progress import progress_bar


class Command(BaseCommand):
    help = "Write every projection again from the logs: games, results, boards and seasons."

    def handle(self, **options: Any) -> None:
        mended, broken = set(), []
        with progress_bar("Replaying", Game.objects.count(), "games") as bar:
            for fault in check_every_game(features.functions("audit", "game_faults"), bar.update):
                if fault.mend:
                    fault.mend()
                    mended.add(fault.game.id)
                else:
                    broken.append(fault.text)
        for rebuild in features.functions("audit", "rebuild"):
            rebuild()
        self.stdout.write(f"Rebuilt the results, boards and seasons. Games mended: {len(mended)}.")
        for text in broken:
            self.stdout.write(text)
        if broken:
            raise CommandError(f"Broken logs, whose games were left as they are: {len(broken)}.")
