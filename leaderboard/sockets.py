"""Boards and races, pushed as they change."""

from urllib.parse import parse_qs

from django.utils import timezone

from solitaire.accounts.sockets import PlayerSocket
from solitaire.api.paging import DEFAULT_LIMIT
from solitaire.api.problems import NotFound
from solitaire.live.feeds import LATEST, Feed, News, Watch, encode

from . import races, ranking
from .boards import Table, find_board
from .dailies import find_daily, parse_day
from .models import Board, Race
from .progress import progress_of, versions


def _board_news(board: Board) -> News:
    results, _ = Table.of(board).page(DEFAULT_LIMIT)
    message = {
        "type": "leaderboard",
        "day": board.daily.day.isoformat(),
        "variant": board.daily.variant,
        "status": board.daily.status,
        "board": board.name,
        "results": results,
        "total": board.total,
    }
    return News(board.version, message)


def _changed_boards(held: dict[str, int]) -> dict[str, News]:
    heads = Board.objects.filter(pk__in=held).values_list("pk", "version")
    ahead = Board.objects.filter(pk__in=[pk for pk, version in heads if version > held[str(pk)]])
    return {str(board.pk): _board_news(board) for board in ahead.select_related("daily")}


class BoardSocket(PlayerSocket):
    feed = Feed(ranking.FEED, _changed_boards, pause=0.4, poll=5)

    def open(self, **route: str) -> tuple[str, News]:
        asked = parse_qs(self.scope["query_string"].decode("latin-1"))
        daily = find_daily(parse_day(route["day"]), route["variant"])
        board = find_board(daily, asked.get("board", [Board.Name.RANKED])[-1])
        return str(board.pk), _board_news(board)


def _race_news(code: str, version: int) -> News:
    """The version is read first, so that the news is never older than it says."""
    try:
        return News(version, {}, progress_of(races.find_race(code)))
    except NotFound as problem:
        return News(LATEST, {"type": "error", **problem.document()})


def _changed_races(held: dict[str, int]) -> dict[str, News]:
    counting = Race.objects.filter(code__in=held, due_at=None, starts_at__lte=timezone.now())
    for race in counting:
        races.advance(race)
    now = dict.fromkeys(held, LATEST) | versions(held)
    return {code: _race_news(code, now[code]) for code in held if now[code] > held[code]}


def _hosts_are_here(held: dict[str, int]) -> dict[str, News]:
    """The keys are `code:player`: a socket may outlast its player's time as the host."""
    lobbies = Race.objects.filter(code__in=[key.partition(":")[0] for key in held], started=False)
    hosts = lobbies.values_list("code", "host")
    races.hosts_are_here([code for code, host in hosts if f"{code}:{host}" in held])
    return {}


HOSTS = Feed("hosts", _hosts_are_here, pause=1, poll=20)


class RaceSocket(PlayerSocket):
    # Moves are not announced to a race. It looks for them, which also batches them.
    feed = Feed(races.FEED, _changed_races, pause=0.25, poll=0)
    hosting = False

    def open(self, **route: str) -> tuple[str, News]:
        code = races.find_race(route["id"]).code
        return code, _race_news(code, versions([code]).get(code, 0))

    def texts(self, news: News) -> tuple[str]:
        if news.subject is None:
            return (news.text,)
        race = news.subject.race
        if not self.hosting and not race.started and race.host == self.player:
            self.hosting = True
            self.watch(HOSTS, Watch(f"{race.code}:{race.host_id}", 0, lambda news: None))
        return (encode({"type": "race", "race": news.subject.document(self.player)}),)
