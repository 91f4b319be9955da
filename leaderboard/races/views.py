from rest_framework.request import Request
from rest_framework.views import APIView

from solitaire.accounts.models import Player
from solitaire.accounts.players import find_player
from solitaire.api.bodies import Checked, Query
from solitaire.api.paging import CursorQuery, Page, newest_first
from solitaire.api.problems import Closed, NotOver, TooFewPlayers
from solitaire.api.routes import Created, route
from solitaire.api.scopes import PLAY, granted_to

from . import lobbies
from .documents import RaceSummaryDocument, for_listing, race_summary
from .hosts import visit
from .progress import RaceDocument, progress_of
from .rematches import rematch
from .serializers import NewRace


class RacesView(APIView):
    @route("create_race", scope=PLAY, spends="new races", body=NewRace)
    def post(self, player: Player, body: Checked) -> Created[RaceDocument]:
        """Open a lobby, with you as its host."""
        return Created(_document(lobbies.create_race(player, **body).code, player))

    @route("list_public_races", query=CursorQuery)
    def get(self, query: Query) -> Page[RaceSummaryDocument]:
        """The public lobbies, newest first."""
        return newest_first(query, for_listing(lobbies.public_lobbies()), race_summary)


class MyRacesView(APIView):
    @route("list_my_races", query=CursorQuery)
    def get(self, player: Player, query: Query) -> Page[RaceSummaryDocument]:
        """The races that you have a seat in, or have played, newest first."""
        return newest_first(query, for_listing(lobbies.races_of(player)), race_summary)


class RaceView(APIView):
    @route("get_race")
    def get(self, request: Request, viewer: Player | None, id: str) -> RaceDocument:
        """A race, with everyone's progress and your own `game`."""
        present = viewer if PLAY in granted_to(request) else None  # or it could become the host
        return progress_of(visit(id, present)).document(viewer)


class JoinView(APIView):
    @route("join_race", Closed, scope=PLAY)
    def post(self, player: Player, id: str) -> RaceDocument:
        """Take a seat in the lobby."""
        lobbies.join_race(lobbies.find_race(id), player)
        return _document(id, player)


class LeaveView(APIView):
    @route("leave_race", Closed, scope=PLAY)
    def post(self, player: Player, id: str) -> None:
        """Give up your seat in the lobby. A host's role passes to the next player."""
        lobbies.leave_race(lobbies.find_race(id), player)


class RacerView(APIView):
    @route("remove_racer", Closed, scope=PLAY, racer=find_player)
    def delete(self, player: Player, id: str, racer: Player) -> None:
        """Remove a player from the lobby, as its host. They cannot join it again."""
        lobbies.remove_player(lobbies.find_race(id), racer, by=player)


class StartView(APIView):
    @route("start_race", TooFewPlayers, scope=PLAY)
    def post(self, player: Player, id: str) -> RaceDocument:
        """Begin the countdown, as the host."""
        lobbies.start_race(lobbies.find_race(id), player)
        return _document(id, player)


class RematchView(APIView):
    @route("join_rematch", NotOver, Closed, scope=PLAY, spends="new races")
    def post(self, player: Player, id: str) -> RaceDocument:
        """Join the race that follows this one, opening its lobby if you are the first.

        If it has started without you, you join the one that follows it.
        """
        return _document(rematch(lobbies.find_race(id), player).code, player)


def _document(code: str, player: Player) -> RaceDocument:
    return progress_of(visit(code, player)).document(player)
