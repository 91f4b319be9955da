"""What the engine refuses. Every message is fit to show to the player."""

from .sentences import Reason


class RuleError(ValueError):
    """Anything that the engine refuses. `index` says which move of a list it was."""

    index: int | None = None


class BadNotation(RuleError):
    """The text is not a move at all."""


class BadLayout(RuleError):
    """The piles are not a position of the variant. `pile` is the one at fault, if one is."""

    def __init__(self, reason: str, pile: str | None = None) -> None:
        super().__init__(reason)
        self.pile = pile


class BadDefinition(RuleError):
    """The fields are not the rules of a game. `field` is the one at fault."""

    def __init__(self, field: str, cause: str) -> None:
        super().__init__(field, cause)
        self.field, self.cause = field, cause

    def __str__(self) -> str:
        return f"{self.field}: {self.cause}"


class IllegalMove(RuleError):
    """The rules forbid the move. `place` says where in a text it was written."""

    def __init__(self, reason: Reason, place: str = "") -> None:
        super().__init__(reason, place)
        self.reason, self.place = reason, place

    def __str__(self) -> str:
        return f"{self.place}: {self.reason}" if self.place else str(self.reason)

    @property
    def open_move(self) -> str | None:
        """The move to make first, if a deal was refused because one is left."""
        move = self.reason.parameters.get("open_move")
        return str(move) if move else None


class GameOver(RuleError):
    """The game has ended, and takes no more moves."""
