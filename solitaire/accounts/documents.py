"""Players and tokens, as the API shows them."""

from typing import Annotated, TypedDict

from solitaire.api.values import Time, iso

from .models import Player, Token


class PlayerDocument(TypedDict):
    name: str
    guest: bool
    bot: bool


class NewTokenDocument(TypedDict):
    token: Annotated[str, "Shown only now. Send it as `Authorization: Bearer TOKEN`."]
    player: PlayerDocument


class TokenDocument(TypedDict):
    id: str
    label: str
    created_at: Time
    used_at: Annotated[Time | None, "To within an hour."]
    current: Annotated[bool, "Whether this request came with it."]


def player_document(player: Player) -> PlayerDocument:
    return {"name": player.username, "guest": player.is_guest, "bot": player.is_bot}


def new_token_document(secret: str, player: Player) -> NewTokenDocument:
    return {"token": secret, "player": player_document(player)}


def token_document(token: Token, *, current: bool) -> TokenDocument:
    return {
        "id": token.id,
        "label": token.label,
        "created_at": iso(token.created_at),
        "used_at": iso(token.used_at),
        "current": current,
    }
