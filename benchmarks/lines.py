"""Very long games on one known deal, made long by moving cards there and back."""

from functools import cache
from itertools import accumulate
from typing import Any

from solitaire.engine import VARIANTS, apply, deal, legal_moves, parse_moves
from tests.support.deals import known_deal
from tests.support.visitors import RemoteVisitor

SEED, LINE = known_deal("usk")
OPENING = deal(VARIANTS["usk"], SEED)
MOST_IN_A_GAME, MOST_IN_A_REQUEST = 20_000, 2_000


def long_win(moves: int, variation: int = 0) -> list[str]:
    """A win of that many moves, or one fewer. Each variation is another line."""
    (early, first), (late, second), *_ = _shuttles()
    times = (moves - len(LINE)) // 2 - variation
    return [*LINE[:early], *first * variation, *LINE[early:late], *second * times, *LINE[late:]]


def play_nearly(player: RemoteVisitor, game: dict[str, Any], moves: int = MOST_IN_A_GAME) -> str:
    """Play all but the last move of a win that long. Returns the game's path."""
    line = long_win(moves)[:-1]
    for start in range(0, len(line), MOST_IN_A_REQUEST):
        player.move(game, *line[start : start + MOST_IN_A_REQUEST])
    return f"/games/{game['id']}"


@cache
def _shuttles() -> list[tuple[int, list[str]]]:
    """Places on the winning line, each with two moves that lead back to it."""
    found = {}
    for made, position in enumerate(accumulate(parse_moves(LINE), apply, initial=OPENING)):
        for there in legal_moves(position):
            away = apply(position, there)
            for back in legal_moves(away):
                if apply(away, back) == position:
                    found[made] = [str(there), str(back)]
    return list(found.items())
