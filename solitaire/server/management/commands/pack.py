from collections.abc import Sequence
from typing import Any

from django.core.management import BaseCommand, CommandError

from games.log.folds import BROKEN_LOG
from games.log.models import Game
from games.log.packing import next_batch, pack_games, release_space, unpacked
from solitaire.server.progress import progress_bar


class Command(BaseCommand):
    help = "Pack the log of every finished, unsealed game now. The server may go on running."

    def handle(self, **options: Any) -> None:
        games, broken = unpacked(), list[str]()
        packed = 0
        with progress_bar("Packing", games.count(), "games") as bar:
            while batch := next_batch(games.exclude(pk__in=broken)):
                broken += _pack_all_but_broken(batch)
                bar.update(len(batch))
                packed += len(batch)
        while release_space():
            pass
        self.stdout.write(f"Games packed: {packed - len(broken)}.")
        if broken:
            raise CommandError(f"These logs are broken, and stay as they are: {', '.join(broken)}.")


def _pack_all_but_broken(games: Sequence[Game]) -> list[str]:
    try:
        pack_games(games)
    except BROKEN_LOG:
        if len(games) == 1:
            return [games[0].id]
        return [id for game in games for id in _pack_all_but_broken([game])]
    return []
