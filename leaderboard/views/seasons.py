from django.http import HttpResponse
from django.utils.http import content_disposition_header
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from solitaire.accounts.authentication import signed_in, viewer
from solitaire.accounts.players import find_player
from solitaire.api.bodies import body
from solitaire.api.paging import in_order
from solitaire.api.throttle import spend

from .. import seasons
from ..club_documents import season_document, standing_document
from ..clubs import find_club, find_season, require_organiser
from ..dailies import today
from ..models import Season
from ..serializers import SeasonTerms
from ..spreadsheets import write_standings
from ..statistics import profile_document
from .clubs import organised


class SiteSeasonsView(APIView):
    def get(self, request: Request) -> Response:
        """The whole site's monthly seasons, latest first. Their ids are `YYYY-MM`."""
        seasons.site_season(today())
        months = Season.objects.filter(club=None).order_by("-first_day")
        return in_order(request, months, season_document)


class ClubSeasonsView(APIView):
    def get(self, request: Request, id: str) -> Response:
        """A club's seasons, latest first."""
        club = find_club(id, signed_in(request))
        return in_order(request, club.seasons.order_by("-first_day", "pk"), season_document)

    def post(self, request: Request, id: str) -> Response:
        """Schedule a season, as the organiser."""
        club = organised(request, id)
        spend("new clubs and seasons", club.organiser_id)
        season = seasons.create_season(club, **body(request, SeasonTerms))
        return Response(season_document(season), 201)


class SeasonView(APIView):
    def get(self, request: Request, id: str) -> Response:
        """A season's terms."""
        return Response(season_document(find_season(id, viewer(request))))

    def patch(self, request: Request, id: str) -> Response:
        """Change some of a season's terms. Its table is computed again."""
        season = _organised(request, id)
        terms = body(request, SeasonTerms, over=season_document(season))
        seasons.edit_season(season, **terms)
        return Response(season_document(season))

    def delete(self, request: Request, id: str) -> Response:
        """Call a season off."""
        _organised(request, id).delete()
        return Response(status=204)


class StandingsView(APIView):
    def get(self, request: Request, id: str) -> Response:
        """A season's table, with your own row as `me`."""
        table = find_season(id, viewer(request)).standings.select_related("player")
        mine = table.filter(player=request.user.pk).first() if viewer(request) else None
        response = in_order(request, table.order_by("rank", "player"), standing_document)
        response.data |= {"total": table.count(), "me": mine and standing_document(mine)}
        return response


class StandingsFileView(APIView):
    def get(self, request: Request, id: str) -> HttpResponse:
        """A season's table as CSV."""
        season = find_season(id, viewer(request))
        saved_as = content_disposition_header(True, f"season-{season.id}.csv")
        response = HttpResponse(
            content_type="text/csv; charset=utf-8", headers={"Content-Disposition": saved_as}
        )
        write_standings(season, response)
        return response


class ProfileView(APIView):
    def get(self, request: Request, name: str) -> Response:
        """A player's streak, calendar and record in each game's dailies."""
        return Response(profile_document(find_player(name)))


def _organised(request: Request, id: str) -> Season:
    player = signed_in(request)
    season = find_season(id, player)
    require_organiser(season.club, player)
    return season
