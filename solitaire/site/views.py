from functools import partial

from django.contrib.auth.models import PermissionsMixin
from django.utils.translation import gettext as _
from rest_framework.request import Request
from rest_framework.views import APIView

from solitaire.api.bodies import Checked, Query
from solitaire.api.paging import CursorQuery, Page, newest_first
from solitaire.api.problems import Forbidden, NotFound
from solitaire.api.routes import Created, route
from solitaire.api.scopes import ORGANISE

from .current import current_site
from .documents import SiteDocument, SiteInvitationDocument, invitation_document, site_document
from .models import Invitation
from .serializers import NewSiteInvitation


class SiteView(APIView):
    authentication_classes = ()

    @route("get_site")
    def get(self, request: Request) -> SiteDocument:
        """The site's name, look and time zone, and who may join it."""
        return site_document(request, current_site())


class InvitationsView(APIView):
    @route("invite_to_site", Forbidden, scope=ORGANISE, body=NewSiteInvitation)
    def post(
        self, request: Request, player: PermissionsMixin, body: Checked
    ) -> Created[SiteInvitationDocument]:
        """Make a link with which to register. For the site's staff."""
        _require(player, "add")
        return Created(invitation_document(request, Invitation.objects.create(**body)))

    @route("list_site_invitations", Forbidden, scope=ORGANISE, query=CursorQuery)
    def get(
        self, request: Request, player: PermissionsMixin, query: Query
    ) -> Page[SiteInvitationDocument]:
        """The invitations to the site, the latest first. For its staff."""
        _require(player, "view")
        return newest_first(query, Invitation.objects.all(), partial(invitation_document, request))


class InvitationView(APIView):
    @route("revoke_site_invitation", Forbidden, scope=ORGANISE)
    def delete(self, player: PermissionsMixin, code: str) -> None:
        """Revoke an invitation. Those who have registered with it stay. For the site's staff."""
        _require(player, "change")
        if not Invitation.objects.filter(pk=code).update(is_revoked=True):
            raise NotFound(_("There is no invitation with that code"))


def _require(player: PermissionsMixin, action: str) -> None:
    """What the admin would ask of them."""
    if not (getattr(player, "is_staff", False) and player.has_perm(f"site.{action}_invitation")):
        raise Forbidden(_("Only those who run this site can manage its invitations"))
