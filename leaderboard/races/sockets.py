"""A race, pushed as it changes."""

from solitaire.accounts.sockets import PlayerSocket
from solitaire.api.problems import NotFound
from solitaire.live.feeds import LATEST, Feed, News, Watch, encode

from .jobs import TO_SHOW
from .lobbies import FEED, find_race, hosts_are_here, show_cards
from .models import Race
from .progress import progress_of, versions


def _race_news(code: str, version: int) -> News:
    """The version is read first, so that the news is never older than it says."""
    try:
        return News(version, {}, progress_of(find_race(code)))
    except NotFound as problem:
        return News(LATEST, {"type": "error", **problem.document()})


def _changed_races(held: dict[str, int]) -> dict[str, News]:
    for race in TO_SHOW.due().filter(code__in=held):
        show_cards(race)
    now = dict.fromkeys(held, LATEST) | versions(held)
    return {code: _race_news(code, now[code]) for code in held if now[code] > held[code]}


def _hosts_are_here(held: dict[str, int]) -> dict[str, News]:
    """The keys are `code:player`: a socket may outlast its player's time as the host."""
    lobbies = Race.objects.filter(code__in=[key.partition(":")[0] for key in held], started=False)
    hosts = lobbies.values_list("code", "host")
    hosts_are_here([code for code, host in hosts if f"{code}:{host}" in held])
    return {}


HOSTS = Feed("hosts", _hosts_are_here, pause=1, poll=20)


class RaceSocket(PlayerSocket):
    # Moves are not announced to a race. It looks for them, which also batches them.
    feed = Feed(FEED, _changed_races, pause=0.25, poll=0)
    hosting = False

    def open(self, **path: str) -> tuple[str, News]:
        code = find_race(path["id"]).code
        return code, _race_news(code, versions([code]).get(code, 0))

    def texts(self, news: News) -> tuple[str]:
        if news.subject is None:
            return (news.text,)
        race = news.subject.race
        if not self.hosting and not race.started and race.host == self.player:
            self.hosting = True
            self.watch(HOSTS, Watch(f"{race.code}:{race.host_id}", 0, lambda news: None))
        return (encode({"type": "race", "race": news.subject.document(self.player)}),)


ADDRESSES = {r"races/(?P<id>\w+)": RaceSocket}
