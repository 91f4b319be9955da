"""The apps that authors have registered, and those that a player has allowed."""

from django.db import transaction
from django.db.models import QuerySet
from django.utils.functional import Promise
from django.utils.translation import gettext, ngettext
from oauth2_provider.models import Application

from solitaire.api.problems import Forbidden, NotFound
from solitaire.api.scopes import IN_WORDS, Scope, granted_by
from solitaire.api.values import new_id

from .. import players
from ..models import Player

MOST_APPS = 20


def apps_by(author: Player) -> QuerySet[Application]:
    found: QuerySet[Application] = Application.objects.filter(user=author).order_by("-pk")
    return found


def allowed_by(player: Player) -> dict[Application, list[Promise]]:
    """Each app that holds a token of theirs, with all that its tokens may do, in words."""
    allowed: dict[Application, set[Scope]] = {}
    for token in player.tokens.exclude(app=None).select_related("app__user").order_by("created_at"):
        allowed.setdefault(token.app, set()).update(granted_by(token.scopes))
    return {
        app: [IN_WORDS[scope] for scope in Scope if scope in scopes]
        for app, scopes in allowed.items()
    }


@transaction.atomic
def register_app(author: Player, name: str, redirect_uris: list[str]) -> Application:
    """It has no secret, which a page or a phone could not keep. PKCE does that job."""
    if author.is_guest:
        raise Forbidden(gettext("Register first, so that players can see whose app it is"))
    players.lock(author)
    if apps_by(author).count() >= MOST_APPS:
        words = ngettext(
            "You may have %(count)s app. Delete one first.",
            "You may have %(count)s apps. Delete one first.",
            MOST_APPS,
        )
        raise Forbidden(words % {"count": MOST_APPS})
    return Application.objects.create(
        user=author,
        name=name,
        redirect_uris=" ".join(redirect_uris),
        client_id=new_id(),
        client_type=Application.CLIENT_PUBLIC,
        authorization_grant_type=Application.GRANT_AUTHORIZATION_CODE,
        client_secret="",
        hash_client_secret=False,
    )


def delete_app(author: Player, id: str) -> None:
    """Every token that it was given goes with it."""
    if not apps_by(author).filter(client_id=id).delete()[0]:
        raise NotFound(gettext("You have registered no app with that id"))


@transaction.atomic
def revoke_app(player: Player, id: str) -> None:
    players.lock(player)
    codes, _ = players.codes_for_apps(player).filter(application__client_id=id).delete()
    tokens, _ = player.tokens.filter(app__client_id=id).delete()
    if not (codes or tokens):
        raise NotFound(gettext("You have allowed no app with that id"))
