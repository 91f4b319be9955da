"""A contest's record: one JSON file from which anyone can work its standings out again."""

import json
from collections.abc import Iterable
from enum import StrEnum, auto
from hashlib import sha256
from typing import Annotated, Any, Literal, NotRequired, TypedDict

FORMAT = "solitaire record 1"

Layout = dict[str, list[str]]


class Exclusion(StrEnum):
    """Why a game, or with no round a player, is not in the standings."""

    DISQUALIFIED = auto()
    BANNED = auto()
    UNVERIFIED = auto()
    WITHDRAWN = auto()
    KNEW_A_DEAL = auto()


class RecordedTerms(TypedDict):
    kind: Literal["daily", "tournament"]
    name: str
    starts_at: Annotated[str | None, "Of a tournament."]
    ends_at: str
    scoring: Literal["moves", "time"]
    scoring_version: int
    seconds: Annotated[int | None, "The limit for each game."]
    undo: bool
    rounds: int


class RecordedDeal(TypedDict):
    round: int
    variant: str
    rules: NotRequired[Annotated[dict[str, Any], "The definition of an invented game."]]
    commitment: str
    seed: Annotated[str | None, "`null` if the cards themselves were committed to."]
    salt: str
    layout: Layout
    redeals_left: int


class RecordedGame(TypedDict):
    id: str
    round: int
    player: str
    division: Literal["ranked", "bots", "guests"]
    flags: list[str]
    started_at: str
    ended_at: str
    line: list[str]
    times: Annotated[list[float], "For each move, the seconds since the start."]
    checksum: str


class RecordedSolution(TypedDict):
    id: str
    player: str
    line: list[str]
    checksum: str


class RecordedRuling(TypedDict):
    player: str
    round: Annotated[int | None, "`null` if it is about the whole tournament."]
    verdict: Exclusion | Literal["cleared"]


def committed_text(variant: str, seed: str | None, layout: Layout | None, salt: str) -> str:
    cards = json.dumps(layout, sort_keys=True, separators=(",", ":")) if layout else seed
    return ":".join(filter(None, (variant, cards, salt)))


def commitment(text: str) -> str:
    return sha256(text.encode()).hexdigest()


def checksum(line: Iterable[str], times: Iterable[float] = ()) -> str:
    """It shows a change that leaves a game legal and its result the same."""
    return commitment(" ".join([*line, *(f"{each:.3f}" for each in times)]))[:16]
