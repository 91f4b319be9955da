"""What a search concludes about a position: whether it can be won, and by which line."""

from dataclasses import dataclass
from enum import StrEnum, auto

from solitaire.engine import Move, Position, replay


class Verdict(StrEnum):
    WINNABLE = auto()
    UNWINNABLE = auto()
    UNKNOWN = auto()


@dataclass(frozen=True)
class Result:
    verdict: Verdict
    line: list[Move] | None = None
    shortest: bool = False  # proven: no shorter line wins
    positions: int = 0  # how many were searched


def proven(position: Position, line: list[Move]) -> list[Move]:
    """The line, once the engine has played it to a win."""
    if not replay(position, line).won:
        raise ValueError("The line does not win")
    return line
