from django.utils.translation import gettext as _
from rest_framework.request import Request
from rest_framework.views import APIView

from solitaire.accounts.documents import PlayerDocument, player_document
from solitaire.accounts.models import Player
from solitaire.accounts.players import find_player
from solitaire.api.bodies import Checked, Query
from solitaire.api.paging import CursorQuery, OffsetQuery, Page, in_order, newest_first
from solitaire.api.problems import Forbidden, Invalid
from solitaire.api.routes import Created, route
from solitaire.api.scopes import ORGANISE, PLAY, granted_to

from . import membership
from .documents import (
    ClubDocument,
    InvitationDocument,
    club_document,
    club_documents,
    invitation_document,
)
from .membership import find_club, invited_to, organised_club
from .models import Club
from .serializers import ClubChange, Leaving, NewClub


class ClubsView(APIView):
    @route("list_clubs", query=CursorQuery)
    def get(self, request: Request, player: Player, query: Query) -> Page[ClubDocument]:
        """Your clubs."""
        clubs, granted = membership.clubs_of(player), granted_to(request)
        found = newest_first(query, clubs, lambda club: club)
        return {"results": club_documents(found["results"], player, granted), "next": found["next"]}

    @route("create_club", scope=ORGANISE, spends="new clubs and seasons", body=NewClub)
    def post(self, player: Player, body: Checked) -> Created[ClubDocument]:
        """Found a private club, with you as its organiser."""
        return Created(club_document(membership.create_club(player, **body), player))


class ClubView(APIView):
    @route("get_club", club=find_club)
    def get(self, request: Request, player: Player, club: Club) -> ClubDocument:
        """One of your clubs. Its organiser and co-organisers also see its `invite`."""
        return club_document(club, player, granted_to(request))

    @route("change_club", scope=ORGANISE, club=organised_club, body=ClubChange)
    def patch(self, player: Player, club: Club, body: Checked) -> ClubDocument:
        """Rename or describe the club, pin a notice, or as its organiser hand it over."""
        return club_document(membership.edit_club(club, **body, by=player), player)


class InviteView(APIView):
    @route("renew_invitation", scope=ORGANISE, club=organised_club)
    def post(self, player: Player, club: Club) -> ClubDocument:
        """Make a new invitation. The old one stops working."""
        membership.set_invite(club, open=True)
        return club_document(club, player)

    @route("withdraw_invitation", scope=ORGANISE, club=organised_club)
    def delete(self, club: Club) -> None:
        """Withdraw the invitation."""
        membership.set_invite(club, open=False)


class InvitationView(APIView):
    @route("get_invitation", club=invited_to)
    def get(self, club: Club) -> InvitationDocument:
        """The club that an invitation is to."""
        return invitation_document(club)

    @route("accept_invitation", scope=PLAY, club=invited_to)
    def post(self, request: Request, player: Player, club: Club) -> ClubDocument:
        """Accept an invitation."""
        return club_document(membership.join_club(club, player), player, granted_to(request))


class MembersView(APIView):
    @route("list_members", club=find_club, query=OffsetQuery)
    def get(self, player: Player, club: Club, query: Query) -> Page[PlayerDocument]:
        """A club's members."""
        return in_order(query, club.members.order_by("username"), player_document)


class MemberView(APIView):
    @route("remove_member", scope=ORGANISE, club=find_club, member=find_player, query=Leaving)
    def delete(self, player: Player, club: Club, member: Player, query: Query) -> None:
        """Leave a club or, as one who organises it, remove a member.

        The last member to leave closes the club, and its seasons and tournaments go with it.
        While it has an unfinished tournament, that needs `close=true`.
        """
        if member == player:
            membership.leave_club(club, player, close=query["close"])
        else:
            membership.require_organiser(club, player)
            membership.remove_member(club, member)


class CoOrganiserView(APIView):
    @route("name_co_organiser", Invalid, scope=ORGANISE, club=organised_club, member=find_player)
    def post(self, player: Player, club: Club, member: Player) -> ClubDocument:
        """Let a member run the club with you, as its organiser."""
        return club_document(membership.set_co_organiser(club, member, True, by=player), player)

    @route("dismiss_co_organiser", scope=ORGANISE, club=find_club, member=find_player)
    def delete(self, player: Player, club: Club, member: Player) -> None:
        """Make a co-organiser a plain member again, or step down yourself."""
        membership.set_co_organiser(club, member, False, by=player)


class BarsView(APIView):
    @route("list_barred", scope=ORGANISE, club=organised_club, query=OffsetQuery)
    def get(self, club: Club, query: Query) -> Page[PlayerDocument]:
        """Those who may not rejoin a club that you organise."""
        return in_order(query, club.barred.order_by("username"), player_document)


class BarView(APIView):
    @route("bar_member", scope=ORGANISE, club=organised_club, member=find_player)
    def post(self, player: Player, club: Club, member: Player) -> None:
        """Bar a member, who is removed, or a former member from rejoining."""
        if member == player:
            raise Forbidden(_("You cannot bar yourself. Leave the club instead."))
        membership.bar(club, member)

    @route("lift_bar", scope=ORGANISE, club=organised_club, member=find_player)
    def delete(self, club: Club, member: Player) -> None:
        """Let them rejoin by the invitation."""
        membership.lift_bar(club, member)
