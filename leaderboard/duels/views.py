from rest_framework.request import Request
from rest_framework.views import APIView

from leaderboard.fairplay.browser_cookie import browser_mark
from solitaire.accounts.models import Player
from solitaire.api.bodies import Checked, Query
from solitaire.api.paging import CursorQuery, Page, newest_first
from solitaire.api.problems import Closed, NotOver
from solitaire.api.routes import Created, Runs, route
from solitaire.api.scopes import PLAY

from .models import Seat
from .progress import DuelDocument, progress_of
from .searches import ask_for_rematch, find_seat, give_up_search, note_search, own_seat, seek
from .serializers import NewDuel


class DuelsView(APIView):
    @route("seek_duel", runs=Runs.IN_ORDER, scope=PLAY, spends="new duels", body=NewDuel)
    def post(
        self, request: Request, player: Player, body: Checked
    ) -> Created[DuelDocument] | DuelDocument:
        """Look for an opponent. While your last duel is unfinished for you, this gives that one."""
        return _answer(*seek(player, body["variant"].id, browser_mark(request)))


class MyDuelsView(APIView):
    @route("list_my_duels", query=CursorQuery)
    def get(self, player: Player, query: Query) -> Page[DuelDocument]:
        """Your duels, newest first."""
        note_search(player)
        seats = player.seats.select_related("duel")
        return newest_first(query, seats, lambda seat: progress_of(seat).document(player))


class DuelView(APIView):
    @route("get_duel")
    def get(self, viewer: Player | None, id: str) -> DuelDocument:
        """A duel of yours, or anyone's that is final.

        While you search, ask at least every 5 s or keep its socket open, or the search waits.
        """
        return progress_of(find_seat(id, viewer)).document(viewer)

    @route("give_up_search", Closed, scope=PLAY, seat=own_seat)
    def delete(self, seat: Seat) -> None:
        """Stop looking, if nobody has been found yet."""
        give_up_search(seat)


class RematchView(APIView):
    @route("ask_for_rematch", NotOver, Closed, scope=PLAY, spends="new duels", seat=own_seat)
    def post(
        self, request: Request, player: Player, seat: Seat
    ) -> Created[DuelDocument] | DuelDocument:
        """Look for the same opponent again, or accept their offer."""
        return _answer(*ask_for_rematch(seat, player, browser_mark(request)))


def _answer(seat: Seat, new: bool) -> Created[DuelDocument] | DuelDocument:
    document = progress_of(seat).document(seat.player)
    return Created(document) if new else document
