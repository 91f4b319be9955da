"""Every refusal, as an RFC 9457 problem with a stable code."""

from typing import Any, ClassVar, Self, TypeVar

from django.utils.functional import Promise
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, pgettext_lazy

T = TypeVar("T")


class Problem(Exception):
    status: ClassVar[int]
    code: ClassVar[str]
    title: ClassVar[Promise]

    def __init__(self, detail: str | Promise, **extra: Any) -> None:
        self.detail = str(detail)
        super().__init__(self.detail)
        self.extra = {name: value for name, value in extra.items() if value is not None}

    def document(self) -> dict[str, Any]:
        fields = {"title": str(self.title), "status": self.status, "code": self.code}
        return fields | {"detail": self.detail} | self.extra

    def headers(self) -> dict[str, str]:
        return (
            {"Retry-After": str(self.extra["retry_after"])} if "retry_after" in self.extra else {}
        )

    @classmethod
    def of_field(cls, field: str, reason: str | Promise) -> Self:
        """A form shows it beside that field."""
        return cls(f"{field}: {reason}", fields={field: str(reason)})


class Invalid(Problem):
    status, code, title = 400, "invalid", gettext_lazy("Invalid request")


class BadNotation(Problem):
    status, code, title = 400, "bad_notation", gettext_lazy("Not a move")


class BadLayout(Problem):
    status, code, title = 400, "bad_layout", gettext_lazy("Not a position")


class Unauthenticated(Problem):
    status, code, title = 401, "unauthenticated", gettext_lazy("Not signed in")


class Forbidden(Problem):
    status, code, title = 403, "forbidden", gettext_lazy("Not allowed")


class Sealed(Problem):
    status, code, title = 403, "sealed", gettext_lazy("Sealed game")


class NotFound(Problem):
    status, code, title = 404, "not_found", gettext_lazy("Not found")


class MethodNotAllowed(Problem):
    status, code, title = 405, "method_not_allowed", gettext_lazy("Method not allowed")


class Stale(Problem):
    status, code, title = 409, "stale", gettext_lazy("The game has moved on")


class GameOver(Problem):
    status, code, title = 409, "game_over", gettext_lazy("Game over")


class NotOver(Problem):
    status, code, title = 409, "not_over", gettext_lazy("Still being played")


class AttemptRequired(Problem):
    status, code, title = 409, "attempt_required", gettext_lazy("Play your attempt first")


class Closed(Problem):
    status, code, title = 409, "closed", pgettext_lazy("status", "Closed")


class TooFewPlayers(Problem):
    status, code, title = 409, "too_few_players", gettext_lazy("Too few players")


class TooLarge(Problem):
    status, code, title = 413, "too_large", gettext_lazy("Too large")


class IllegalMove(Problem):
    status, code, title = 422, "illegal_move", gettext_lazy("Illegal move")


class Throttled(Problem):
    status, code, title = 429, "throttled", gettext_lazy("Too many requests")

    @classmethod
    def for_seconds(cls, cause: str | Promise, seconds: int) -> Self:
        # Translators: The cause is a whole sentence, such as “Too many requests.”
        words = ngettext(
            "%(cause)s Try again in %(count)s s.", "%(cause)s Try again in %(count)s s.", seconds
        )
        return cls(words % {"cause": cause, "count": seconds}, retry_after=seconds)


class ServerError(Problem):
    status, code, title = 500, "server_error", gettext_lazy("Server error")


class Unavailable(Problem):
    status, code, title = 503, "unavailable", gettext_lazy("Not available yet")


def required(player: T | None) -> T:
    if player is None:
        raise Unauthenticated(
            _("Sign in, or send Authorization: Bearer TOKEN"), reason="no_credentials"
        )
    return player
