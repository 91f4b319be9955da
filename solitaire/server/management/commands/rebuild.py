from typing import Any

from django.core.management import BaseCommand, CommandError

from solitaire.server import features

from .audit import replay_every_game


class Command(BaseCommand):
    help = "Write every projection again from the logs: games, results, boards and seasons."

    def handle(self, **options: Any) -> None:
        mended, broken = set(), []
        for fault in replay_every_game():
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
