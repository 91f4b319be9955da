from rest_framework.views import APIView

from leaderboard.boards.serializers import StandingsPageQuery, StandingsQuery, wants_bots
from leaderboard.clubs.membership import find_club, organised_club
from leaderboard.clubs.models import Club
from leaderboard.contests.spreadsheets import spreadsheet
from leaderboard.dailies.midnights import today
from solitaire.accounts.models import Player
from solitaire.api.bodies import Checked, Query, checked
from solitaire.api.paging import OffsetQuery, Page, Ranking, in_order
from solitaire.api.routes import Created, CsvFile, route
from solitaire.api.scopes import ORGANISE

from .documents import (
    SeasonDocument,
    StandingDocument,
    ranking,
    season_document,
    sheet_of,
    standing_document,
)
from .lifecycle import (
    create_season,
    edit_season,
    find_season,
    organised_season,
    seasons_of,
    site_season,
)
from .models import Season
from .serializers import SeasonTerms


class SiteSeasonsView(APIView):
    @route("list_site_seasons", query=OffsetQuery)
    def get(self, query: Query) -> Page[SeasonDocument]:
        """The whole site's monthly seasons, latest first. Their ids are `YYYY-MM`."""
        site_season(today())
        return in_order(query, seasons_of(None), season_document)


class ClubSeasonsView(APIView):
    @route("list_club_seasons", club=find_club, query=OffsetQuery)
    def get(self, player: Player, club: Club, query: Query) -> Page[SeasonDocument]:
        """A club's seasons, latest first."""
        return in_order(query, seasons_of(club), season_document)

    @route(
        "create_season",
        scope=ORGANISE,
        spends="new clubs and seasons",
        club=organised_club,
        body=SeasonTerms,
    )
    def post(self, club: Club, body: Checked) -> Created[SeasonDocument]:
        """Schedule a season, as one who organises the club."""
        return Created(season_document(create_season(club, **body)))


class SeasonView(APIView):
    @route("get_season", season=find_season)
    def get(self, season: Season) -> SeasonDocument:
        """A season's terms."""
        return season_document(season)

    @route(
        "change_season",
        scope=ORGANISE,
        season=organised_season,
        body=SeasonTerms,
        reader=lambda request, season: checked(request, SeasonTerms, over=season_document(season)),
    )
    def patch(self, season: Season, body: Checked) -> SeasonDocument:
        """Change some of a season's terms. Its table is computed again."""
        edit_season(season, **body)
        return season_document(season)

    @route("delete_season", scope=ORGANISE, season=organised_season)
    def delete(self, season: Season) -> None:
        """Call a season off."""
        season.delete()


class StandingsView(APIView):
    @route("get_standings", season=find_season, query=StandingsPageQuery)
    def get(self, viewer: Player | None, season: Season, query: Query) -> Ranking[StandingDocument]:
        """A season's table, with your own row as `me`."""
        return ranking(season, viewer, query, standing_document)


class StandingsFileView(APIView):
    @route("export_standings", spends="exports", season=find_season, query=StandingsQuery)
    def get(self, season: Season, query: Query) -> CsvFile:
        """A season's table as CSV."""
        return spreadsheet(f"season-{season.id}.csv", sheet_of(season, wants_bots(query)))
