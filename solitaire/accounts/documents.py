"""Players and tokens, as the API shows them."""

from typing import Annotated, NotRequired, TypedDict

from django.conf import settings

from solitaire.api.scopes import Scope
from solitaire.api.values import Time, iso

from .models import Player, RecoveryCode, Token

Code = Annotated[str, "Shown only now. It sets a new password, once, at `POST /recovery`."]


class PlayerDocument(TypedDict):
    name: str
    guest: bool
    bot: bool


class NewTokenDocument(TypedDict):
    token: Annotated[str, "Shown only now. Send it as `Authorization: Bearer TOKEN`."]
    player: PlayerDocument


class TicketDocument(TypedDict):
    ticket: Annotated[str, "Offer the subprotocol `ticket.TICKET` within 30 s. It works once."]


class NewPlayerDocument(NewTokenDocument):
    recovery_code: NotRequired[Code]


class AccountDocument(PlayerDocument):
    recovery_code: NotRequired[Code]


class NewCodeDocument(TypedDict):
    recovery_code: Code


class RecoveredDocument(NewCodeDocument):
    player: PlayerDocument


class SafeguardsDocument(TypedDict):
    code_made_at: Annotated[Time | None, "`null` if you have no recovery code."]
    sends_email: Annotated[bool, "Whether this site's host has set up email."]
    email: str | None
    email_confirmed: bool


class LanguageDocument(TypedDict):
    language: Annotated[str | None, "`null` until you choose one."]
    offered: Annotated[dict[str, str], "Each language's code, and its name in itself."]


class TokenDocument(TypedDict):
    id: str
    label: str
    scopes: list[Scope]
    app: Annotated[str | None, "The id of the app that it was given to."]
    created_at: Time
    used_at: Annotated[Time | None, "To within an hour. `null` until it is first used."]
    current: Annotated[bool, "Whether this request came with it."]


def player_document(player: Player) -> PlayerDocument:
    return {"name": player.username, "guest": player.is_guest, "bot": player.is_bot}


def safeguards_document(player: Player) -> SafeguardsDocument:
    code = RecoveryCode.objects.filter(player=player).first()
    return {
        "code_made_at": iso(code.created_at) if code else None,
        "sends_email": settings.SENDS_EMAIL,
        "email": player.email or None,
        "email_confirmed": player.email_confirmed,
    }


def token_document(token: Token, *, current: bool) -> TokenDocument:
    return {
        "id": token.id,
        "label": token.label,
        "scopes": [scope for scope in Scope if scope in (token.scopes or Scope)],
        "app": token.app.client_id if token.app else None,
        "created_at": iso(token.created_at),
        "used_at": iso(token.used_at),
        "current": current,
    }


def language_document(player: Player) -> LanguageDocument:
    return {"language": player.language or None, "offered": dict(settings.LANGUAGES)}
