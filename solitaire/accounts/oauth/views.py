from rest_framework.views import APIView

from solitaire.api.bodies import Checked, Query
from solitaire.api.paging import OffsetQuery, Page, in_order
from solitaire.api.routes import Created, route
from solitaire.api.scopes import ACCOUNT

from ..models import Player
from . import registry
from .documents import AppDocument, app_document
from .serializers import NewApp

TAG = "Accounts"


class AppsView(APIView):
    @route("register_app", scope=ACCOUNT, spends="new apps", body=NewApp)
    def post(self, player: Player, body: Checked) -> Created[AppDocument]:
        """Register an app, which players can then allow through OAuth 2 with PKCE."""
        return Created(app_document(registry.register_app(player, **body)))

    @route("list_apps", scope=ACCOUNT, query=OffsetQuery)
    def get(self, player: Player, query: Query) -> Page[AppDocument]:
        """The apps that you have registered."""
        return in_order(query, registry.apps_by(player), app_document)


class AppView(APIView):
    @route("delete_app", scope=ACCOUNT)
    def delete(self, player: Player, id: str) -> None:
        """Delete an app of yours. Every token that it was given is revoked."""
        registry.delete_app(player, id)


class AppTokensView(APIView):
    @route("revoke_app", scope=ACCOUNT)
    def delete(self, player: Player, id: str) -> None:
        """Revoke all the tokens that you have given an app."""
        registry.revoke_app(player, id)
