"""A tournament and the top of its standings, pushed as they change."""

import asyncio
from typing import get_args

from solitaire.accounts.sockets import PlayerSocket
from solitaire.api.paging import DEFAULT_LIMIT
from solitaire.api.problems import NotFound
from solitaire.live.feeds import Feed, News

from .access import FEED, GONE, find_tournament, members_of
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
    members = members_of(tournament).values_list("pk", flat=True)
    return News(version, message, set(members) if tournament.is_private else None)


def _changed(held: dict[str, int]) -> dict[str, News]:
    found = (
        Tournament.objects.filter(cancelled=False).select_related("organiser").in_bulk(list(held))
    )
    cancelled = News.last(NotFound(GONE))
    changed = {id: _news(each) for id, each in found.items() if _version(each) > held[id]}
    return dict.fromkeys(held.keys() - found.keys(), cancelled) | changed


class TournamentSocket(PlayerSocket):
    feed = Feed(FEED, _changed, pause=0.3, poll=1)

    def open(self, **path: str) -> tuple[str, News]:
        tournament = find_tournament(path["id"], self.player)
        return tournament.id, _news(tournament)

    def texts(self, news: News) -> tuple[str, ...]:
        """The news of a club's tournament comes with the club's present members."""
        if news.subject is None or self.caller.player_id in news.subject:
            return (news.text,)
        self._closing = asyncio.create_task(self.refuse(NotFound(GONE)))
        return ()


ADDRESSES = {r"tournaments/(?P<id>\w+)": TournamentSocket}
