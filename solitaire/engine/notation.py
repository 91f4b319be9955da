"""Moves as text: `t3-t5x4`, `t3-f`, `t2+w`, `deal`, and the commands `undo` and `resign`."""

import re
import reprlib
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from .errors import BadNotation


class Move(NamedTuple):
    """Cards from one pile to another. A move with no target is a word, such as `deal`."""

    source: str
    target: str = ""
    cards: int = 1  # how many go to the target; none do in a pair

    @property
    def pair(self) -> bool:
        """Whether the top cards of both piles leave together."""
        return self.cards == 0

    def __str__(self) -> str:
        if not self.target:
            return self.source
        if self.cards == 1:
            return f"{self.source}-{self.target}"
        if self.pair:
            return f"{self.source}+{self.target}"
        return f"{self.source}-{self.target}x{self.cards}"


DEAL, REDEAL = Move("deal"), Move("redeal")
UNDO, RESIGN = Move("undo"), Move("resign")
COMMANDS = (UNDO, RESIGN)
FOUNDATION = "f"  # as a target: whichever foundation takes the card

_WORDS = {str(move): move for move in (DEAL, REDEAL, *COMMANDS)}
_PILE = "[tfrc][1-9][0-9]?|s|w"
_MOVE = re.compile(f"({_PILE})[-–—−]({_PILE}|f)(?:[x×]([1-9][0-9]{{0,2}}))?")
_PAIR = re.compile(f"({_PILE})[+]({_PILE})")
_LONGEST_MOVE = len("t10-t11x100")


def pair_of(one: str, other: str) -> Move:
    """The move that removes these two piles' top cards, with the piles in their written order."""
    first, second = sorted(
        (one, other), key=lambda name: ("trcwsf".index(name[0]), len(name), name)
    )
    return Move(first, second, 0)


def parse_move(text: str) -> Move:
    return _remembered(text) if len(text) <= _LONGEST_MOVE else _parse(text)


def _parse(text: str) -> Move:
    plain = text.strip().lower()
    if plain in _WORDS:
        return _WORDS[plain]
    if pair := _PAIR.fullmatch(plain):
        return pair_of(*pair.groups())
    match = _MOVE.fullmatch(plain)
    if match is None:
        raise BadNotation.saying(
            "{text} is not a move: write t3-t5, t3-t5x4, t3-f, t3+t5, deal or redeal",
            text=quote(text),
        )
    source, target, cards = match.groups("1")
    return Move(source, target, int(cards))


_remembered = lru_cache(maxsize=8192)(_parse)


def parse_moves(texts: Iterable[str]) -> list[Move]:
    moves = []
    for index, text in enumerate(texts):
        try:
            moves.append(parse_move(text))
        except BadNotation as error:
            error.index = index
            raise
    return moves


def quote(text: object) -> str:
    """Someone's input, made short and printable for an error message."""
    shown = repr(text[:40]) if isinstance(text, str) else reprlib.repr(text)
    return shown if len(shown) <= 40 else shown[:39] + "…"
