"""What a token may do. `@route` and the sockets enforce it; a browser's session may do it all."""

from collections.abc import Iterable, Set
from enum import StrEnum, auto

from django.utils.translation import gettext_lazy, ngettext
from rest_framework.request import Request

from .problems import Forbidden


class Scope(StrEnum):
    READ = auto()
    PLAY = auto()
    ORGANISE = auto()
    ACCOUNT = auto()


READ, PLAY, ORGANISE, ACCOUNT = Scope.READ, Scope.PLAY, Scope.ORGANISE, Scope.ACCOUNT
EVERY_SCOPE = frozenset(Scope)
IN_WORDS = {
    READ: gettext_lazy("See your games, results and clubs"),
    PLAY: gettext_lazy("Play as you, in ranked games too"),
    ORGANISE: gettext_lazy("Run and moderate clubs and tournaments as you"),
    ACCOUNT: gettext_lazy("Change your account, its tokens, webhooks and notifications"),
}


def needed(method: str, scope: Scope | None) -> Set[Scope]:
    """By a route. One that writes and names no scope is closed to every limited token."""
    if scope:
        return {scope}
    return {READ} if method == "get" else EVERY_SCOPE


def granted_by(names: Iterable[str] | None) -> Set[Scope]:
    """None is no limit. Each scope includes reading, since nothing can be done unseen."""
    return EVERY_SCOPE if names is None else {READ, *map(Scope, names)}


def granted_to(request: Request) -> Set[Scope]:
    return granted_by(request.auth.scopes if request.auth else None)  # type: ignore[union-attr]


def require(granted: Set[Scope], wanted: Set[Scope]) -> None:
    if missing := listed(wanted - granted):
        words = ngettext(
            "This token lacks the scope %(scopes)s",
            "This token lacks the scopes %(scopes)s",
            len(missing),
        )
        raise Forbidden(words % {"scopes": ", ".join(missing)}, scopes=missing)


def passed_on(granted: Set[Scope], asked: Iterable[str] | None) -> list[str] | None:
    """The scopes of a new token or ticket: those asked for, or else all that its maker has."""
    if asked is None:
        return None if granted == EVERY_SCOPE else listed(granted)
    require(granted, wanted := set(map(Scope, asked)))
    return listed(wanted)


def listed(scopes: Set[Scope]) -> list[str]:
    return [scope.value for scope in Scope if scope in scopes]
