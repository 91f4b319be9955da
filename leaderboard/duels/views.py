from rest_framework.request import Request
from rest_framework.views import APIView

from leaderboard.fairplay.browser_cookie import browser_mark
from solitaire.accounts.models import Player
from solitaire.accounts.players import find_player
from solitaire.api.bodies import Checked, Query
from solitaire.api.paging import CursorQuery, Page, newest_first
from solitaire.api.problems import Closed, Forbidden, NotFound, NotOver
from solitaire.api.routes import Created, Runs, route
from solitaire.api.scopes import PLAY

from . import challenging
from .head_to_head import HeadToHeadDocument, head_to_head
from .models import Seat
from .open_challenges import (
    ChallengeDocument,
    ChallengeSettingsDocument,
    challenge_document,
    challenges_for,
    find_challenge,
    is_following_only,
)
from .progress import DuelDocument, duel_documents, progress_of
from .rematches import ask_for_rematch
from .searches import find_seat, give_up_search, note_search, own_seat, seek
from .serializers import NewChallengeSettings, NewDuel


class DuelsView(APIView):
    @route(
        "seek_duel",
        Forbidden,
        NotFound,
        NotOver,
        runs=Runs.IN_ORDER,
        scope=PLAY,
        spends="new duels",
        body=NewDuel,
    )
    def post(
        self, request: Request, player: Player, body: Checked
    ) -> Created[DuelDocument] | DuelDocument:
        """Look for an opponent, or challenge one.

        While your last duel is unfinished for you, a search gives that one, and so does the same
        challenge. If your `opponent` has challenged you to this game, this accepts.
        """
        variant = body["variant"].id
        if name := body.get("opponent"):
            return _answer(*challenging.challenge_by_name(player, variant, name))
        if body["link"]:
            return _answer(*challenging.challenge(player, variant, rival=None))
        return _answer(*seek(player, variant, browser_mark(request)))


class MyDuelsView(APIView):
    @route("list_my_duels", query=CursorQuery)
    def get(self, player: Player, query: Query) -> Page[DuelDocument]:
        """Your duels, newest first."""
        note_search(player)
        seats = newest_first(query, player.seats.select_related("duel"), lambda seat: seat)
        return {"results": duel_documents(seats["results"], player), "next": seats["next"]}


class HeadToHeadView(APIView):
    @route("get_head_to_head", other=find_player)
    def get(self, player: Player, other: Player) -> HeadToHeadDocument:
        """Your record in duels against one player."""
        return head_to_head(player, other)


class DuelView(APIView):
    @route("get_duel")
    def get(self, viewer: Player | None, id: str) -> DuelDocument:
        """A duel of yours, or anyone's that is final.

        While you search, ask at least every 5 s or keep its socket open, or the search waits.
        """
        return progress_of(find_seat(id, viewer)).document(viewer)

    @route("give_up_search", Closed, scope=PLAY, seat=own_seat)
    def delete(self, seat: Seat) -> None:
        """Stop looking, if nobody has been found yet, or withdraw an unanswered challenge."""
        if seat.is_challenge:
            challenging.withdraw_challenge(seat)
        else:
            give_up_search(seat)


class RematchView(APIView):
    @route("ask_for_rematch", NotOver, Closed, scope=PLAY, spends="new duels", seat=own_seat)
    def post(
        self, request: Request, player: Player, seat: Seat
    ) -> Created[DuelDocument] | DuelDocument:
        """Look for the same opponent again, or accept their offer."""
        return _answer(*ask_for_rematch(seat, player, browser_mark(request)))


class MyChallengesView(APIView):
    @route("list_my_challenges", query=CursorQuery)
    def get(self, player: Player, query: Query) -> Page[ChallengeDocument]:
        """The challenges that wait for your answer, newest first."""
        return newest_first(query, challenges_for(player), challenge_document)


class ChallengeSettingsView(APIView):
    @route("get_challenge_settings")
    def get(self, player: Player) -> ChallengeSettingsDocument:
        """Whose challenges you see."""
        return {"following_only": is_following_only(player)}

    @route("set_challenge_settings", scope=PLAY, body=NewChallengeSettings)
    def put(self, player: Player, body: Checked) -> ChallengeSettingsDocument:
        """Choose whose challenges you see. The others' senders are not told."""
        challenging.set_following_only(player, body["following_only"])
        return {"following_only": body["following_only"]}


class ChallengeView(APIView):
    @route("get_challenge", challenge=find_challenge)
    def get(self, challenge: Seat) -> ChallengeDocument:
        """An open challenge that names you, or that was sent as a link."""
        return challenge_document(challenge)


class AcceptView(APIView):
    @route(
        "accept_challenge", Forbidden, NotOver, runs=Runs.IN_ORDER, scope=PLAY, spends="new duels"
    )
    def post(self, player: Player, id: str) -> Created[DuelDocument] | DuelDocument:
        """Start your game in a challenge, and its clock. Asking again gives the same duel."""
        return _answer(*challenging.accept(id, player))


class DeclineView(APIView):
    @route("decline_challenge", Forbidden, scope=PLAY)
    def post(self, player: Player, id: str) -> None:
        """Turn down a challenge that names you. Its challenger is told."""
        challenging.decline(id, player)


def _answer(seat: Seat, new: bool) -> Created[DuelDocument] | DuelDocument:
    document = progress_of(seat).document(seat.player)
    return Created(document) if new else document
