from typing import TypeVar

from rest_framework.request import Request
from rest_framework.views import APIView

from solitaire.accounts.authentication import signed_in, viewer
from solitaire.accounts.models import Player
from solitaire.accounts.players import find_player
from solitaire.api.bodies import query
from solitaire.api.paging import MAX_LIMIT, Page, limit, newest_first, page
from solitaire.api.problems import Sealed, Unauthenticated
from solitaire.api.routes import route
from solitaire.api.throttle import caller, spend_work

from .. import log, serializers
from ..access import visible_game
from ..documents import (
    EventDocument,
    FrameDocument,
    GameSummary,
    event_document,
    frame_document,
    game_summary,
)
from ..folding import folds
from ..history import games_of

E = TypeVar("E", bound=EventDocument)


class EventsView(APIView):
    @route("list_events", Sealed, query=serializers.After)
    def get(self, request: Request, id: str) -> Page[EventDocument]:
        """A game's log."""
        game = visible_game(id, viewer(request))
        after, until = _window(request)
        return _page(request, [event_document(entry) for entry in log.read(game, after, until)])


class FramesView(APIView):
    @route("list_frames", Sealed, query=serializers.After)
    def get(self, request: Request, id: str) -> Page[FrameDocument]:
        """A game's log with the piles after each event: a replay that needs no engine."""
        game = visible_game(id, viewer(request))
        after, until = _window(request)
        entries = log.read(game, after, until)
        spend_work("moves replayed", caller(request), len(entries))
        moves = [entry.move for entry in entries[:MAX_LIMIT]]
        start = log.load_at(game, after, moves) if entries and after >= 0 else None
        frames = folds(entries, start)
        return _page(request, [frame_document(entry, fold) for entry, fold in frames])


class MyGamesView(APIView):
    @route("list_my_games", Unauthenticated, query=serializers.GamesQuery)
    def get(self, request: Request) -> Page[GameSummary]:
        """Your games, newest first."""
        return _games(request, signed_in(request))


class PlayerGamesView(APIView):
    @route("list_player_games", query=serializers.GamesQuery)
    def get(self, request: Request, name: str) -> Page[GameSummary]:
        """A player's finished, unsealed games, newest first."""
        return _games(request, find_player(name))


def _games(request: Request, player: Player) -> Page[GameSummary]:
    games = games_of(player, viewer(request)).filter(**query(request, serializers.GameFilter))
    return newest_first(request, games, game_summary)


def _window(request: Request) -> tuple[int, int]:
    """The events of a page, and one more that shows whether another page follows."""
    after = query(request, serializers.After)["after"]
    return after, after + limit(request, MAX_LIMIT) + 1


def _page(request: Request, events: list[E]) -> Page[E]:
    shown = events[: limit(request, MAX_LIMIT)]
    return page(request, shown, after=shown[-1]["seq"] if shown != events else None)
