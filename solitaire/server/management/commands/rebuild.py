from typing import Any

from django.core.management import BaseCommand, CommandError

from solitaire.server import features


class Command(BaseCommand):
    help = "Write every projection again from the logs: games, results, boards and seasons."

    def handle(self, **options: Any) -> None:
        broken: dict[str, str] = {}
        rebuilds = [each.rebuild for each in features.modules("audit") if hasattr(each, "rebuild")]
        mended = sum(rebuild(broken) or 0 for rebuild in rebuilds)  # only games are counted
        self.stdout.write(f"Rebuilt the results, boards and seasons. Games mended: {mended}.")
        for fault in broken.values():
            self.stdout.write(fault)
        if broken:
            raise CommandError(f"Broken logs, whose games were left as they are: {len(broken)}.")
