"""Every refusal, as an RFC 9457 problem with a stable code."""

from typing import Any, ClassVar, Self, TypeVar

T = TypeVar("T")


class Problem(Exception):
    status: ClassVar[int]
    code: ClassVar[str]
    title: ClassVar[str]

    def __init__(self, detail: str, **extra: Any) -> None:
        super().__init__(detail)
        self.detail = detail
        self.extra = {name: value for name, value in extra.items() if value is not None}

    def document(self) -> dict[str, Any]:
        fields = {"title": self.title, "status": self.status, "code": self.code}
        return fields | {"detail": self.detail} | self.extra

    def headers(self) -> dict[str, str]:
        return (
            {"Retry-After": str(self.extra["retry_after"])} if "retry_after" in self.extra else {}
        )

    @classmethod
    def of_field(cls, field: str, reason: str) -> Self:
        """A form shows it beside that field."""
        return cls(f"{field}: {reason}", fields={field: reason})


class Invalid(Problem):
    status, code, title = 400, "invalid", "Invalid request"


class BadNotation(Problem):
    status, code, title = 400, "bad_notation", "Not a move"


class BadLayout(Problem):
    status, code, title = 400, "bad_layout", "Not a position"


class Unauthenticated(Problem):
    status, code, title = 401, "unauthenticated", "Not signed in"


class Forbidden(Problem):
    status, code, title = 403, "forbidden", "Not allowed"


class Sealed(Problem):
    status, code, title = 403, "sealed", "Sealed game"


class NotFound(Problem):
    status, code, title = 404, "not_found", "Not found"


class MethodNotAllowed(Problem):
    status, code, title = 405, "method_not_allowed", "Method not allowed"


class Stale(Problem):
    status, code, title = 409, "stale", "The game has moved on"


class GameOver(Problem):
    status, code, title = 409, "game_over", "Game over"


class NotOver(Problem):
    status, code, title = 409, "not_over", "Still being played"


class AttemptRequired(Problem):
    status, code, title = 409, "attempt_required", "Play your attempt first"


class Closed(Problem):
    status, code, title = 409, "closed", "Closed"


class TooFewPlayers(Problem):
    status, code, title = 409, "too_few_players", "Too few players"


class TooLarge(Problem):
    status, code, title = 413, "too_large", "Too large"


class IllegalMove(Problem):
    status, code, title = 422, "illegal_move", "Illegal move"


class Throttled(Problem):
    status, code, title = 429, "throttled", "Too many requests"


class ServerError(Problem):
    status, code, title = 500, "server_error", "Server error"


class Unavailable(Problem):
    status, code, title = 503, "unavailable", "Not available yet"


def required(player: T | None) -> T:
    if player is None:
        raise Unauthenticated(
            "Sign in, or send Authorization: Bearer TOKEN", reason="no_credentials"
        )
    return player
