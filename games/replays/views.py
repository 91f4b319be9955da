from typing import TypeVar

from rest_framework.views import APIView

from games.log import replayer, store
from games.log.events import Entry
from games.log.folds import folds
from games.log.models import Game
from games.play.access import visible_game
from games.play.documents import (
    EventDocument,
    FrameDocument,
    GameSummary,
    event_document,
    frame_document,
    game_summary,
)
from solitaire.accounts.models import Player
from solitaire.accounts.players import find_player
from solitaire.api.bodies import Query
from solitaire.api.paging import MAX_LIMIT, Page, limit, newest_first, page
from solitaire.api.problems import Sealed
from solitaire.api.routes import route
from solitaire.api.throttle import Caller, spend_work

from .history import games_of
from .serializers import After, GamesQuery

E = TypeVar("E", bound=EventDocument)


class EventsView(APIView):
    @route("list_events", Sealed, game=visible_game, query=After)
    def get(self, game: Game, query: Query) -> Page[EventDocument]:
        """A game's log."""
        return _page(query, [event_document(entry) for entry in _entries(game, query)])


class FramesView(APIView):
    @route("list_frames", Sealed, game=visible_game, query=After)
    def get(self, game: Game, query: Query, by: Caller) -> Page[FrameDocument]:
        """A game's log with the piles after each event: a replay that needs no engine."""
        after, entries = query["after"], _entries(game, query)
        spend_work("moves replayed", by, len(entries))
        moves = [entry.move for entry in entries[:MAX_LIMIT]]
        with replayer.turn(by, 2 * len(entries)):  # a frame costs as much again as its move
            start = store.load_at(game, after, moves) if entries and after >= 0 else None
            return _page(query, [frame_document(*frame) for frame in folds(entries, start)])


class MyGamesView(APIView):
    @route("list_my_games", query=GamesQuery)
    def get(self, player: Player, query: Query) -> Page[GameSummary]:
        """Your games, newest first."""
        return newest_first(query, games_of(player, player, query), game_summary)


class PlayerGamesView(APIView):
    @route("list_player_games", owner=find_player, query=GamesQuery)
    def get(self, owner: Player, viewer: Player | None, query: Query) -> Page[GameSummary]:
        """A player's finished, unsealed games, newest first."""
        return newest_first(query, games_of(owner, viewer, query), game_summary)


def _entries(game: Game, query: Query) -> list[Entry]:
    """The events of a page, and one more that shows whether another page follows."""
    return store.read(game, query["after"], query["after"] + limit(query, MAX_LIMIT) + 1)


def _page(query: Query, events: list[E]) -> Page[E]:
    shown = events[: limit(query, MAX_LIMIT)]
    return page(query, shown, after=shown[-1]["seq"] if shown != events else None)
