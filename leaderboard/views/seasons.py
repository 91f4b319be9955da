from rest_framework.request import Request
from rest_framework.views import APIView

from solitaire.accounts.authentication import signed_in, viewer
from solitaire.api.bodies import body
from solitaire.api.paging import OffsetQuery, Page, Ranking, in_order
from solitaire.api.problems import Unauthenticated
from solitaire.api.routes import Created, CsvFile, route
from solitaire.api.throttle import spend

from .. import seasons
from ..club_documents import SeasonDocument, StandingDocument, season_document, standing_document
from ..clubs import find_club, find_season, require_organiser
from ..dailies import today
from ..models import Season
from ..serializers import SeasonTerms
from ..spreadsheets import write_standings
from .clubs import organised


class SiteSeasonsView(APIView):
    @route("list_site_seasons", query=OffsetQuery)
    def get(self, request: Request) -> Page[SeasonDocument]:
        """The whole site's monthly seasons, latest first. Their ids are `YYYY-MM`."""
        seasons.site_season(today())
        months = Season.objects.filter(club=None).order_by("-first_day")
        return in_order(request, months, season_document)


class ClubSeasonsView(APIView):
    @route("list_club_seasons", Unauthenticated, query=OffsetQuery)
    def get(self, request: Request, id: str) -> Page[SeasonDocument]:
        """A club's seasons, latest first."""
        club = find_club(id, signed_in(request))
        return in_order(request, club.seasons.order_by("-first_day", "pk"), season_document)

    @route("create_season", Unauthenticated, body=SeasonTerms)
    def post(self, request: Request, id: str) -> Created[SeasonDocument]:
        """Schedule a season, as the organiser."""
        club = organised(request, id)
        spend("new clubs and seasons", club.organiser_id)
        season = seasons.create_season(club, **body(request, SeasonTerms))
        return Created(season_document(season))


class SeasonView(APIView):
    @route("get_season")
    def get(self, request: Request, id: str) -> SeasonDocument:
        """A season's terms."""
        return season_document(find_season(id, viewer(request)))

    @route("change_season", Unauthenticated, body=SeasonTerms)
    def patch(self, request: Request, id: str) -> SeasonDocument:
        """Change some of a season's terms. Its table is computed again."""
        season = _organised(request, id)
        terms = body(request, SeasonTerms, over=season_document(season))
        seasons.edit_season(season, **terms)
        return season_document(season)

    @route("delete_season", Unauthenticated)
    def delete(self, request: Request, id: str) -> None:
        """Call a season off."""
        _organised(request, id).delete()


class StandingsView(APIView):
    @route("get_standings", query=OffsetQuery)
    def get(self, request: Request, id: str) -> Ranking[StandingDocument]:
        """A season's table, with your own row as `me`."""
        table = find_season(id, viewer(request)).standings.select_related("player")
        mine = table.filter(player=request.user.pk).first() if viewer(request) else None
        rows = in_order(request, table.order_by("rank", "player"), standing_document)
        return {**rows, "total": table.count(), "me": standing_document(mine) if mine else None}


class StandingsFileView(APIView):
    @route("export_standings")
    def get(self, request: Request, id: str) -> CsvFile:
        """A season's table as CSV."""
        season = find_season(id, viewer(request))
        write_standings(season, file := CsvFile(f"season-{season.id}.csv"))
        return file


def _organised(request: Request, id: str) -> Season:
    player = signed_in(request)
    season = find_season(id, player)
    require_organiser(season.club, player)
    return season
