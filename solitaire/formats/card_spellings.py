"""Cards as people type them: `TH`, `10♥`, suit first as `H10`, or run together as `TH9S`."""

import re
from collections.abc import Iterable
from functools import lru_cache

from solitaire.engine import parse_card
from solitaire.engine.cards import Pile

SUIT = "[CDHS♣♦♥♠♧♢♡♤]"
_RANK = "10|[2-9TJQKA]"
_FLAGS = re.IGNORECASE | re.ASCII
# No letter is both a rank and a suit, so a word's first letter settles its order.
_ORDERS = [
    re.compile(rf"(?P<open><)?(?P<rank>{_RANK})(?P<suit>{SUIT})(?(open)>)", _FLAGS),
    re.compile(rf"(?P<open><)?(?P<suit>{SUIT})(?P<rank>{_RANK})(?(open)>)", _FLAGS),
]


def spelled_by(word: str) -> Pile:
    """The cards that make up the whole of this word, or none."""
    return _remembered(word) if len(word) <= len("<10H>") else _spelled_by(word)


def _spelled_by(word: str) -> Pile:
    for order in _ORDERS:
        if not order.sub("", word):
            return tuple(map(_card, order.finditer(word)))
    return ()


_remembered = lru_cache(maxsize=1024)(_spelled_by)  # a pasted board is tried as every game


def read_cards(words: Iterable[str]) -> Pile:
    """Raises BadLayout for a word that is not cards."""
    return tuple(card for word in words for card in spelled_by(word) or [parse_card(word)])


def _card(match: re.Match[str]) -> str:
    name = match["rank"] + match["suit"]
    return parse_card(f"<{name}>" if match["open"] else name)
