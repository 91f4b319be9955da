from rest_framework.request import Request
from rest_framework.views import APIView

from leaderboard.clubs.membership import find_club
from leaderboard.tournaments.serializers import NewOrganiser, Start
from solitaire.accounts.models import Player
from solitaire.accounts.players import find_player
from solitaire.api.bodies import Checked, Query, checked, sent
from solitaire.api.paging import Page, newest_first, together
from solitaire.api.problems import Closed, NotFound
from solitaire.api.routes import Created, route
from solitaire.api.scopes import ORGANISE

from . import lifecycle, organisers
from .access import find_series, organised_series, own_series
from .documents import SeriesDocument, series_document, series_documents
from .models import Series
from .serializers import SeriesChange, SeriesQuery, SeriesTerms


def _changes(request: Request, series: Series) -> Checked:
    """The terms that differ from the present ones. An event that is moved keeps its length."""
    present = {**series_document(series), "starts_at": lifecycle.next_start(series)}
    del present["rounds"]
    start = checked(request, Start, over=present)["starts_at"]
    assumed = present | {"ends_at": start + series.length}
    if sent(request).get("club") not in (None, series.club_id):
        del assumed["entry"]  # a club makes it private, as it does a new one
    terms = checked(request, SeriesChange, over=assumed)
    terms["length"] = lifecycle.length_of(start, terms.pop("ends_at"))
    present["length"] = series.length
    return {name: value for name, value in terms.items() if value != present.get(name)}


class AllSeriesView(APIView):
    @route("list_series", NotFound, query=SeriesQuery)
    def get(self, player: Player, query: Query) -> Page[SeriesDocument]:
        """The series that you organise, and your clubs', newest first."""
        found = own_series(player)
        if "club" in query:
            found = found.filter(club=find_club(query["club"], player))
        return together(newest_first(query, found, lambda series: series), series_documents)

    @route("create_series", scope=ORGANISE, spends="new tournaments", body=SeriesTerms)
    def post(self, player: Player, body: Checked) -> Created[SeriesDocument]:
        """Set up a tournament that repeats. The times and chosen deals are its first event's."""
        return Created(series_document(lifecycle.create_series(player, **body)))


class SeriesView(APIView):
    @route("get_series", series=find_series)
    def get(self, series: Series) -> SeriesDocument:
        """A series' terms, and its events so far."""
        return series_document(series)

    @route(
        "change_series",
        Closed,
        scope=ORGANISE,
        spends="new tournaments",
        series=organised_series,
        body=SeriesChange,
        reader=_changes,
    )
    def patch(self, player: Player, series: Series, body: Checked) -> SeriesDocument:
        """Change it from the next event on, pause it or resume it.

        `starts_at` moves the next event, and the later ones follow. Once the series has ended, only
        its `name`, `description`, `notice` and `best_events` can change.
        """
        lifecycle.edit_series(series, player, **body)
        return series_document(series)

    @route("end_series", Closed, scope=ORGANISE, series=organised_series)
    def delete(self, series: Series) -> None:
        """End it. Its next event is cancelled, and its other events and its league stay."""
        lifecycle.end_series(series)


class OrganisersView(APIView):
    @route("add_series_organiser", scope=ORGANISE, series=organised_series, body=NewOrganiser)
    def post(self, player: Player, series: Series, body: Checked) -> SeriesDocument:
        """Name a co-organiser of the series, and of its events that are not final."""
        organisers.add_organiser(series, player, find_player(body["player"]))
        return series_document(series)


class OrganiserView(APIView):
    @route("remove_series_organiser", scope=ORGANISE, series=organised_series, helper=find_player)
    def delete(self, player: Player, series: Series, helper: Player) -> None:
        """Drop a co-organiser, or step down as one."""
        organisers.remove_organiser(series, player, helper)
