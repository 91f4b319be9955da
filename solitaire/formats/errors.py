"""What the formats refuse, beside the engine's BadLayout, BadNotation and IllegalMove."""

from solitaire.engine import BadLayout, RuleError


class BadFile(RuleError):
    """The text is not a game file, or it contradicts itself."""


class TooManyMoves(BadFile):
    """More moves than any game may have."""


class NearMiss(BadLayout):
    """A board that would be of this game, but for a slip."""
