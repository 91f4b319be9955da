"""FreeCell's standard notation: `3a 32 7b 1h 12v3`.

It leaves two things unsaid: how many cards go to an empty pile when no `v` counts them, and
whether its writer's program sent safe cards home by itself. So a line is tried each way, the most
literal first, and the first reading that wins is taken.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from solitaire.engine import Move, Play, Position, RuleError
from solitaire.engine.cards import SUITS, Card, is_red, rank, suit
from solitaire.engine.legal import foundation_moves, liftable
from solitaire.engine.notation import FOUNDATION

_MOVE = re.compile("([1-9a-g])([1-9a-h])(?:v([1-9a-f]))?")
UNCOUNTED = 0  # as a move's `cards`: the position must tell
_SPARE_STEPS = 5000  # for second guesses, so that the time stays linear in the moves

Safe = Callable[[Card, dict[str, int]], bool]  # given each suit's count of cards at home


class Reading(NamedTuple):
    """A game so far, and a chain of the moves that made it."""

    play: Play
    done: int = 0  # how many of the written moves are behind it
    move: Move | None = None
    previous: "Reading | None" = None

    def then(self, move: Move, *, written: bool) -> "Reading":
        return Reading(self.play.after(move), self.done + written, move, self)

    def moves(self) -> list[tuple[int, Move]]:
        moves, reading = [], self
        while reading.move and reading.previous:
            moves.append((max(reading.done - 1, 0), reading.move))
            reading = reading.previous
        return moves[::-1]


def parse_standard(word: str) -> Move | None:
    if not (match := _MOVE.fullmatch(word.lower())):
        return None
    source, target = _pile(match[1]), _pile(match[2])
    if match[3]:
        return Move(source, target, int(match[3], 16))
    return Move(source, target, UNCOUNTED if source[0] == target[0] == "t" else 1)


def spell_out(opening: Position, written: Sequence[Move]) -> list[tuple[int, Move]]:
    """Every move that is meant, each with the index of the written move that it belongs to.

    If no reading is legal, this raises the error of the one that went furthest.
    """
    legal = None
    errors: list[RuleError] = []
    for start, safe in _conventions(Reading(Play.start(opening))):
        for reading in _readings(start, written, safe, errors):
            finished = _send_home(reading, _is_needless_or_two)
            if finished.play.position.won:
                return finished.moves()
            legal = legal or reading
    if legal is None:
        raise errors[-1]
    return legal.moves()


def _pile(letter: str) -> str:
    if letter == "h":
        return FOUNDATION
    return f"t{letter}" if letter.isdigit() else f"c{ord(letter) - ord('a') + 1}"


def _conventions(start: Reading) -> Iterator[tuple[Reading, Safe | None]]:
    yield start, None
    for safe in (_is_needless_or_two, _is_needless, _is_soon_needless):
        yield start, safe
        if (early := _send_home(start, safe)) is not start:
            yield early, safe  # some programs do not wait for the first move


def _readings(
    start: Reading, written: Sequence[Move], safe: Safe | None, errors: list[RuleError]
) -> Iterator[Reading]:
    """The legal ways through the written moves, depth first. `errors` ends with the furthest."""
    stack, seen = [start], set()
    for _ in range(len(written) + _SPARE_STEPS):
        if not stack:
            return
        reading = stack.pop()
        if reading.done == len(written):
            yield reading
            continue
        for move in reversed(_meanings(reading.play.position, written[reading.done])):
            try:
                after = _send_home(reading.then(move, written=True), safe)
            except RuleError as error:
                if not errors or reading.done > (errors[-1].index or 0):
                    error.index = reading.done
                    errors[:] = [error]
                continue
            if (key := (after.done, after.play.position)) not in seen:
                seen.add(key)
                stack.append(after)


def _meanings(position: Position, move: Move) -> list[Move]:
    """What the move could mean here, the likeliest first."""
    if move.cards != UNCOUNTED:
        return [move]
    variant, counts = position.variant, []
    if move.source in variant.piles and move.target in variant.piles:
        source, target = position[move.source], position[move.target]
        run = range(1, liftable(variant, source) + 1)
        if target:
            counts = [count for count in run if source[-count] in variant.takes[target[-1]]]
        else:
            counts = [1, *run[:0:-1]]
    return [move._replace(cards=count) for count in counts or [1]]


def _send_home(reading: Reading, safe: Safe | None) -> Reading:
    while safe and not reading.play.ending and (move := _safe_move(reading.play.position, safe)):
        reading = reading.then(move, written=False)
    return reading


def _safe_move(position: Position, safe: Safe) -> Move | None:
    home = dict(zip(SUITS, map(len, position.foundations), strict=False))
    moves = foundation_moves(position)
    return next((move for move in moves if safe(position[move.source][-1], home)), None)


def _is_needless(card: Card, home: dict[str, int]) -> bool:
    """Both cards that could go on this one are home."""
    return _lowest_of_other_colour(card, home) >= rank(card)


def _is_needless_or_two(card: Card, home: dict[str, int]) -> bool:
    """Microsoft's rule."""
    return rank(card) <= 1 or _is_needless(card, home)


def _is_soon_needless(card: Card, home: dict[str, int]) -> bool:
    """Raymond's rule: any card that could go on this one could go home instead."""
    twin = {"C": "S", "S": "C", "D": "H", "H": "D"}[suit(card)]
    return _is_needless_or_two(card, home) or (
        _lowest_of_other_colour(card, home) >= rank(card) - 1 and home[twin] >= rank(card) - 2
    )


def _lowest_of_other_colour(card: Card, home: dict[str, int]) -> int:
    return min(home[other] for other in ("CS" if is_red(card) else "DH"))
