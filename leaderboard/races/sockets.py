"""A race, pushed as it changes."""

from leaderboard.contests.presence import PLAYERS, PresentSocket
from leaderboard.iterables import grouped
from solitaire.api.problems import NotFound
from solitaire.api.scopes import PLAY
from solitaire.live.feeds import LATEST, Feed, News

from .hosts import attend
from .jobs import TO_SHOW
from .lobbies import FEED, find_race, show_cards
from .models import Race
from .progress import progress_of, versions


def _race_news(code: str, version: int) -> News:
    """The version is read first, so that the news is never older than it says."""
    try:
        return News(version, {}, progress_of(find_race(code)))
    except NotFound as problem:
        return News.last(problem)


def _changed_races(held: dict[str, int]) -> dict[str, News]:
    for race in TO_SHOW.due().filter(code__in=held):
        show_cards(race)
    now = dict.fromkeys(held, LATEST) | versions(held)
    return {code: _race_news(code, now[code]) for code in held if now[code] > held[code]}


def _players_are_here(held: dict[str, int]) -> dict[str, News]:
    """The keys are `code:player`."""
    here = grouped((code, int(id)) for code, _, id in (key.partition(":") for key in held))
    for lobby in Race.objects.filter(code__in=here, started=False):
        players = here[lobby.code]
        first = [each for each in (lobby.away_host_id, lobby.host_id) if each and each in players]
        for player in first or players:  # a socket may outlast its player's seat
            if attend(lobby, player):
                break
    return {}


SEATS = Feed(None, _players_are_here, pause=1, poll=20)


class RaceSocket(PresentSocket):
    # Moves are not announced to a race. It looks for them, which also batches them.
    feed = Feed(FEED, _changed_races, pause=0.25, poll=0)

    def open(self, **path: str) -> tuple[str, News]:
        code = find_race(path["id"]).code
        return code, _race_news(code, versions([code]).get(code, 0))

    def texts(self, news: News) -> tuple[str, ...]:
        if news.subject is None:
            return (news.text,)
        race = news.subject.document(self.player)
        is_waiting = race["joined"] and not race["starts_at"] and PLAY in self.granted
        if self.player and is_waiting:
            self.attend(SEATS, f"{race['id']}:{self.player.pk}")
        self.attend(PLAYERS, race["game"])
        return self.unless_sent({"type": "race", "race": race})


ADDRESSES = {r"races/(?P<id>\w+)": RaceSocket}
