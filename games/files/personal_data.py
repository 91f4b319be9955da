from collections.abc import Iterator

from games.log.models import Game
from games.play.documents import GameRecord
from games.replays.history import games_of
from solitaire.accounts.export import export
from solitaire.accounts.models import Player
from solitaire.api.throttle import Caller

from .exports import records


@export("games", (Game, "owner"))
def games(player: Player, by: Caller) -> Iterator[list[GameRecord]]:
    return records(games_of(player, player), by)
