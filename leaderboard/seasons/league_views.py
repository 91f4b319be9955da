from rest_framework.views import APIView

from leaderboard.boards.serializers import StandingsPageQuery, StandingsQuery, wants_bots
from leaderboard.contests.spreadsheets import spreadsheet
from leaderboard.series.access import find_series
from leaderboard.series.models import Series
from solitaire.accounts.models import Player
from solitaire.api.bodies import Query
from solitaire.api.paging import Ranking
from solitaire.api.routes import CsvFile, route

from .documents import LeagueStandingDocument, league_standing_document, ranking, sheet_of

TAG = "Series"


class LeagueView(APIView):
    @route("get_series_standings", series=find_series, query=StandingsPageQuery)
    def get(
        self, viewer: Player | None, series: Series, query: Query
    ) -> Ranking[LeagueStandingDocument]:
        """A series' league table, with your own row as `me`."""
        return ranking(series.league, viewer, query, league_standing_document)


class LeagueFileView(APIView):
    @route("export_series_standings", spends="exports", series=find_series, query=StandingsQuery)
    def get(self, series: Series, query: Query) -> CsvFile:
        """A series' league table as CSV."""
        return spreadsheet(f"series-{series.id}.csv", sheet_of(series.league, wants_bots(query)))
