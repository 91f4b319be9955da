"""A tournament and the top of its standings, pushed as they change."""

from typing import get_args

from leaderboard.noticeboards.sockets import ReadersSocket, notice_socket
from solitaire.api.paging import DEFAULT_LIMIT
from solitaire.api.problems import NotFound
from solitaire.live.feeds import Feed, News

from .access import FEED, GONE, find_tournament
from .documents import placings, tournament_document
from .models import Status, Tournament

_STAGES = get_args(Status)


def _version(tournament: Tournament) -> int:
    """It rises when the clock starts or closes the tournament, too."""
    return tournament.version + _STAGES.index(tournament.status)


def _news(tournament: Tournament) -> News:
    version, document = _version(tournament), tournament_document(tournament, None)
    message = {
        "type": "tournament",
        "id": tournament.id,
        "status": document["status"],
        "tournament": document,
        "results": placings(tournament, None, 0, DEFAULT_LIMIT),
        "total": document["players"],
    }
    return News(version, message, tournament.readers())


def _changed(held: dict[str, int]) -> dict[str, News]:
    found = (
        Tournament.objects.filter(cancelled=False).select_related("organiser").in_bulk(list(held))
    )
    cancelled = News.last(NotFound(GONE))
    changed = {id: _news(each) for id, each in found.items() if _version(each) > held[id]}
    return dict.fromkeys(held.keys() - found.keys(), cancelled) | changed


class TournamentSocket(ReadersSocket):
    feed = Feed(FEED, _changed, pause=0.3, poll=1)

    def open(self, **path: str) -> tuple[str, News]:
        tournament = find_tournament(path["id"], self.player)
        return tournament.id, _news(tournament)


ADDRESSES = {
    r"tournaments/(?P<id>\w+)": TournamentSocket,
    r"tournaments/(?P<id>\w+)/notice": notice_socket(Tournament, find_tournament),
}
