"""What the formats refuse, beside the engine's BadLayout, BadNotation and IllegalMove."""

from json import JSONDecodeError

from solitaire.engine import BadLayout, RuleError


class BadFile(RuleError):
    """The text is not a game file, or it contradicts itself."""


class TooManyMoves(BadFile):
    """More moves than any game may have."""


class NearMiss(BadLayout):
    """A board that would be of this game, but for a slip."""


def json_fault(error: JSONDecodeError) -> str:
    """The library's words, some of which end in "at" and expect a place to follow."""
    return f"{error.msg.removesuffix(' at')} at column {error.colno}"
