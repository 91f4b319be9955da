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
    """The fields are not the rules of a game. `field` is the one at fault.

    The `cause` is a sentence for a player. `spelling` tells whoever writes JSON what it may hold.
    """

    def __init__(self, field: str, cause: str, spelling: str = "") -> None:
        super().__init__(field, cause, spelling)
        self.field, self.cause, self.spelling = field, cause, spelling

    def __str__(self) -> str:
        return f"{self.field}: {self.cause} {self.spelling}".rstrip()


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
