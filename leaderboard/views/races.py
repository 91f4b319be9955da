from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from solitaire.accounts.authentication import signed_in, viewer
from solitaire.api.bodies import body
from solitaire.api.throttle import spend

from .. import races
from ..progress import progress_of
from ..serializers import NewRace


class RacesView(APIView):
    def post(self, request: Request) -> Response:
        """Open a lobby, with you as its host."""
        player = signed_in(request)
        spend("new races", player.pk)
        return _race(request, races.create_race(player, **body(request, NewRace)).code, 201)


class RaceView(APIView):
    def get(self, request: Request, id: str) -> Response:
        """A race, with everyone's progress and your own `game`."""
        return _race(request, id)


class JoinView(APIView):
    def post(self, request: Request, id: str) -> Response:
        """Take a seat in the lobby."""
        player = signed_in(request)
        races.join_race(races.find_race(id), player)
        return _race(request, id)


class LeaveView(APIView):
    def post(self, request: Request, id: str) -> Response:
        """Give up your seat in the lobby. A host's role passes to the next player."""
        player = signed_in(request)
        races.leave_race(races.find_race(id), player)
        return Response(status=204)


class StartView(APIView):
    def post(self, request: Request, id: str) -> Response:
        """Begin the countdown, as the host."""
        player = signed_in(request)
        races.start_race(races.find_race(id), player)
        return _race(request, id)


class RematchView(APIView):
    def post(self, request: Request, id: str) -> Response:
        """Join the race that follows this one, opening its lobby if you are the first."""
        player = signed_in(request)
        spend("new races", player.pk)
        return _race(request, races.rematch(races.find_race(id), player).code)


def _race(request: Request, code: str, status: int = 200) -> Response:
    race = races.find_race(code)
    if race.host == viewer(request) and not race.started:
        races.hosts_are_here([code])
    return Response(progress_of(race).document(viewer(request)), status)
