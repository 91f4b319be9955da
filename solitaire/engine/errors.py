"""What the engine refuses. Every message is fit to show to the player."""

from typing import Self

from .sentences import Reason, Sentence


class RuleError(ValueError):
    """Anything that the engine refuses. `index` says which move of a list it was."""

    index: int | None = None

    @classmethod
    def saying(cls, template: str, /, **parameters: object) -> Self:
        return cls(Sentence(template, **parameters))


class BadNotation(RuleError):
    """The text is not a move at all."""


class BadLayout(RuleError):
    """The piles are not a position of the variant. `pile` is the one at fault, if one is."""

    def __init__(self, reason: Sentence, pile: str | None = None) -> None:
        super().__init__(reason)
        self.pile = pile

    @classmethod
    def in_pile(cls, pile: str, template: str, /, **parameters: object) -> Self:
        """The template may name the `{pile}`."""
        return cls(Sentence(template, pile=pile, **parameters), pile)


class BadDefinition(RuleError):
    """The fields are not the rules of a game. `field` is the one at fault.

    The `cause` is a sentence for a player. `spelling` tells whoever writes JSON what it may hold.
    """

    def __init__(self, field: str, cause: Sentence, *spelling: Sentence) -> None:
        super().__init__(field, cause, *spelling)
        self.field, self._cause, self.spelling = field, cause, spelling

    @property
    def cause(self) -> str:
        return str(self._cause)

    def __str__(self) -> str:
        return " ".join(map(str, (placed(self.field, self._cause), *self.spelling)))


class IllegalMove(RuleError):
    """The rules forbid the move. `place` says where in a text it was written."""

    def __init__(self, reason: Reason, place: Sentence | None = None) -> None:
        super().__init__(reason, place)
        self.reason, self.place = reason, place

    def __str__(self) -> str:
        return str(placed(self.place, self.reason) if self.place else self.reason)

    @property
    def open_move(self) -> str | None:
        """The move to make first, if a deal was refused because one is left."""
        move = self.reason.parameters.get("open_move")
        return str(move) if move else None


class GameOver(RuleError):
    """The game has ended, and takes no more moves."""


def placed(place: object, cause: object) -> Sentence:
    # Translators: where a fault is, and then what it is.
    return Sentence("{place}: {cause}", place=place, cause=cause)
