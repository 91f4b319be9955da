from rest_framework.views import APIView

from solitaire.accounts.models import Player
from solitaire.api.bodies import Checked
from solitaire.api.problems import Closed, NotOver, TooFewPlayers
from solitaire.api.routes import Created, route

from . import lobbies
from .progress import RaceDocument, progress_of
from .serializers import NewRace


class RacesView(APIView):
    @route("create_race", spends="new races", body=NewRace)
    def post(self, player: Player, body: Checked) -> Created[RaceDocument]:
        """Open a lobby, with you as its host."""
        return Created(_document(lobbies.create_race(player, **body).code, player))


class RaceView(APIView):
    @route("get_race")
    def get(self, viewer: Player | None, id: str) -> RaceDocument:
        """A race, with everyone's progress and your own `game`."""
        return _document(id, viewer)


class JoinView(APIView):
    @route("join_race", Closed)
    def post(self, player: Player, id: str) -> RaceDocument:
        """Take a seat in the lobby."""
        lobbies.join_race(lobbies.find_race(id), player)
        return _document(id, player)


class LeaveView(APIView):
    @route("leave_race", Closed)
    def post(self, player: Player, id: str) -> None:
        """Give up your seat in the lobby. A host's role passes to the next player."""
        lobbies.leave_race(lobbies.find_race(id), player)


class StartView(APIView):
    @route("start_race", TooFewPlayers)
    def post(self, player: Player, id: str) -> RaceDocument:
        """Begin the countdown, as the host."""
        lobbies.start_race(lobbies.find_race(id), player)
        return _document(id, player)


class RematchView(APIView):
    @route("join_rematch", NotOver, Closed, spends="new races")
    def post(self, player: Player, id: str) -> RaceDocument:
        """Join the race that follows this one, opening its lobby if you are the first."""
        return _document(lobbies.rematch(lobbies.find_race(id), player).code, player)


def _document(code: str, viewer: Player | None) -> RaceDocument:
    race = lobbies.find_race(code)
    if race.host == viewer and not race.started:
        lobbies.hosts_are_here([code])
    return progress_of(race).document(viewer)
