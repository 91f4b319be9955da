from collections.abc import Iterator

from django.utils.translation import gettext_lazy

from games.log.models import Game
from games.play.documents import GameRecord
from games.replays.history import games_of
from solitaire.accounts.export import export
from solitaire.accounts.models import Player
from solitaire.api.throttle import Caller
from solitaire.site.privacy import Section, disclose

from .exports import records


@export("games", (Game, "owner"))
def games(player: Player, by: Caller) -> Iterator[list[GameRecord]]:
    return records(games_of(player, player), by)


disclose(
    Section.PLAY,
    gettext_lazy(
        "Every game is kept with no time limit, with each move, each pause and their times. "
        "Anyone can see and download your name, your results and your finished games, and can "
        "watch a casual game if they have its link. A contest’s games are hidden until it is "
        "final, and those of an event for a club only are for its members."
    ),
    first=True,
)
