from rest_framework.request import Request
from rest_framework.views import APIView

from solitaire.accounts.authentication import signed_in, viewer
from solitaire.api.bodies import body
from solitaire.api.problems import (
    Closed,
    NotOver,
    TooFewPlayers,
    Unauthenticated,
)
from solitaire.api.routes import Created, route
from solitaire.api.throttle import spend

from .. import races
from ..progress import RaceDocument, progress_of
from ..serializers import NewRace


class RacesView(APIView):
    @route("create_race", Unauthenticated, body=NewRace)
    def post(self, request: Request) -> Created[RaceDocument]:
        """Open a lobby, with you as its host."""
        player = signed_in(request)
        spend("new races", player.pk)
        return Created(_race(request, races.create_race(player, **body(request, NewRace)).code))


class RaceView(APIView):
    @route("get_race")
    def get(self, request: Request, id: str) -> RaceDocument:
        """A race, with everyone's progress and your own `game`."""
        return _race(request, id)


class JoinView(APIView):
    @route("join_race", Unauthenticated, Closed)
    def post(self, request: Request, id: str) -> RaceDocument:
        """Take a seat in the lobby."""
        player = signed_in(request)
        races.join_race(races.find_race(id), player)
        return _race(request, id)


class LeaveView(APIView):
    @route("leave_race", Unauthenticated, Closed)
    def post(self, request: Request, id: str) -> None:
        """Give up your seat in the lobby. A host's role passes to the next player."""
        player = signed_in(request)
        races.leave_race(races.find_race(id), player)


class StartView(APIView):
    @route("start_race", Unauthenticated, TooFewPlayers)
    def post(self, request: Request, id: str) -> RaceDocument:
        """Begin the countdown, as the host."""
        player = signed_in(request)
        races.start_race(races.find_race(id), player)
        return _race(request, id)


class RematchView(APIView):
    @route("join_rematch", Unauthenticated, NotOver, Closed)
    def post(self, request: Request, id: str) -> RaceDocument:
        """Join the race that follows this one, opening its lobby if you are the first."""
        player = signed_in(request)
        spend("new races", player.pk)
        return _race(request, races.rematch(races.find_race(id), player).code)


def _race(request: Request, code: str) -> RaceDocument:
    race = races.find_race(code)
    if race.host == viewer(request) and not race.started:
        races.hosts_are_here([code])
    return progress_of(race).document(viewer(request))
