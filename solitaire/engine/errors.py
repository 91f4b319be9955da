"""What the engine refuses. Every message is fit to show to the player."""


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


class IllegalMove(RuleError):
    """The rules forbid the move. A refused deal names an `open_move` to make first."""

    def __init__(self, reason: str, open_move: str | None = None) -> None:
        super().__init__(reason)
        self.open_move = open_move


class GameOver(RuleError):
    """The game has ended, and takes no more moves."""
