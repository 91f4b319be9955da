"""FreeCell's standard notation: `3a 32 7b 1h 12v3`.

It leaves two things unsaid: how many cards go to an empty pile when no `v` counts them, and which
safe moves home its writer left out. So a line is tried each way, the most literal first, and the
first reading that wins is taken. If none wins, the legal readings must all end alike.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solitaire.engine import BadNotation, Move, Play, Position, RuleError
from solitaire.engine.cards import Pile
from solitaire.engine.notation import FOUNDATION

from .autoplay import Rule, bold, cautious, safe_moves, usual

_MOVE = re.compile("([1-9a-g])([1-9a-h])(?:v([1-9a-f]))?")
_UNCOUNTED = -1  # as a move's `cards`: the position must tell

# All the readings of a line together may try this many more moves than were written. Few real
# solutions need 3,000, and only those that leave out some safe moves but not others.
_SPARE_TRIES = 7000
_LONGEST_ABRIDGED = 1000  # a longer line may leave out safe moves only at its end


class Reading(NamedTuple):
    """A game so far, and a chain of the moves that made it."""

    play: Play
    done: int = 0  # how many of the written moves are behind it
    move: Move | None = None
    previous: "Reading | None" = None

    def then(self, move: Move, *, written: bool) -> "Reading":
        return Reading(self.play.after(move), self.done + written, move, self)

    def safe_moves(self, rule: Rule | None) -> Iterator[Move]:
        if rule and not self.play.ending:
            yield from safe_moves(self.play.position, rule)

    def sent_home(self, rule: Rule | None) -> "Reading":
        reading = self
        while move := next(reading.safe_moves(rule), None):
            reading = reading.then(move, written=False)
        return reading

    def steps(self) -> list[tuple["Reading", Move, "Reading"]]:
        """Each move, between the readings before and after it."""
        steps, reading = [], self
        while reading.move and reading.previous:
            steps.append((reading.previous, reading.move, reading))
            reading = reading.previous
        return steps[::-1]

    def moves(self) -> list[tuple[int, Move]]:
        return [(max(after.done - 1, 0), move) for _, move, after in self.steps()]


class Habit(NamedTuple):
    """Which safe moves a writer leaves out."""

    start: Reading
    always: Rule | None = None
    sometimes: Rule | None = None


def parse_standard(word: str) -> Move | None:
    if not (match := _MOVE.fullmatch(word.lower())):
        return None
    source, target = _pile(match[1]), _pile(match[2])
    if match[3]:
        return Move(source, target, int(match[3], 16))
    return Move(source, target, _UNCOUNTED if source[0] == target[0] == "t" else 1)


def spell_out(opening: Position, written: Sequence[Move]) -> list[tuple[int, Move]]:
    """Every move that is meant, each with the index of the written move that it belongs to.

    If no reading is legal, this raises the error of the one that went furthest. If none wins
    and two end differently, it raises BadNotation.
    """
    legal: dict[Position, Reading] = {}  # the first for each way of ending
    refusal = RuleError()
    tries = iter(range(len(written) + _SPARE_TRIES))
    for habit in _habits(Reading(Play.start(opening)), len(written)):
        for found in _readings(habit, written, tries):
            if isinstance(found, Reading) and (end := found.sent_home(bold)).play.position.won:
                return end.moves()
            if habit.sometimes:
                continue  # this habit allows so much that only a win counts
            if isinstance(found, Reading):
                legal.setdefault(end.play.position, found)
            elif refusal.index is None or refusal.index < (found.index or 0):
                refusal = found
    if not legal:
        raise refusal
    first, *others = legal.values()
    if others:
        raise min((_parting(first, other) for other in others), key=lambda error: error.index or 0)
    return first.moves()


def _parting(one: Reading, other: Reading) -> BadNotation:
    """The refusal of the first written move that does different things in the two readings."""
    pairs = list(zip(_written_moves(one), _written_moves(other), strict=True))
    index = next((at for at, (mine, theirs) in enumerate(pairs) if mine != theirs), len(pairs) - 1)
    (move, cards), (other_move, other_cards) = pairs[index]
    if cards == other_cards and move != other_move:
        counts = sorted((move.cards, other_move.cards))
        one_way, other_way = (f"{move.source[1:]}{move.target[1:]}v{count:x}" for count in counts)
        error = BadNotation.saying(
            "this can move {fewer} or {count} cards: write {one_way} or {other_way}",
            fewer=counts[0],
            count=counts[1],
            one_way=one_way,
            other_way=other_way,
        )
    else:
        error = BadNotation.saying(
            "what this does depends on whether safe cards went home by themselves before it: "
            "write every move out in full, as in {move}, and those home as in t1-f",
            move=str(move),
        )
    error.index = index
    return error


def _written_moves(reading: Reading) -> Iterator[tuple[Move, tuple[Pile, Pile]]]:
    """Each, with the card that it takes from the top and the one that it lands on."""
    for before, move, after in reading.steps():
        if after.done > before.done:
            position = before.play.position
            source, target = (
                position[name][-1:] if name in position.variant.piles else ()
                for name in (move.source, move.target)
            )
            yield move, (source, target)


def _pile(letter: str) -> str:
    if letter == "h":
        return FOUNDATION
    return f"t{letter}" if letter.isdigit() else f"c{ord(letter) - ord('a') + 1}"


def _habits(start: Reading, length: int) -> Iterator[Habit]:
    yield Habit(start)
    if length <= _LONGEST_ABRIDGED:
        for rule in (usual, cautious, bold):
            yield Habit(start, always=rule)
            if (early := start.sent_home(rule)) is not start:
                yield Habit(early, always=rule)  # some programs do not wait for the first move
        yield Habit(start, sometimes=bold)


def _readings(
    habit: Habit, written: Sequence[Move], tries: Iterator[int]
) -> Iterator[Reading | RuleError]:
    """How each way through the written moves ends, depth first, until the `tries` run out."""
    stack, seen = _choices(habit.start, habit, written), set()
    while stack and next(tries, None) is not None:
        before, move, is_written = stack.pop()
        try:
            reading = before.then(move, written=is_written).sent_home(habit.always)
        except RuleError as error:
            error.index = before.done
            yield error
            continue
        if reading.done == len(written):
            yield reading
        elif (key := (reading.done, reading.play.position)) not in seen:
            seen.add(key)
            stack += _choices(reading, habit, written)


def _choices(
    reading: Reading, habit: Habit, written: Sequence[Move]
) -> list[tuple[Reading, Move, bool]]:
    """The moves that could come next, the likeliest last, and whether each is the written one."""
    meant = [(reading, m, True) for m in _meanings(reading.play.position, written[reading.done])]
    return [*meant, *((reading, m, False) for m in reading.safe_moves(habit.sometimes))][::-1]


def _meanings(position: Position, move: Move) -> list[Move]:
    """What the move could mean here, the likeliest first."""
    if move.cards != _UNCOUNTED:
        return [move]
    variant, counts = position.variant, []
    if move.source in variant.piles and move.target in variant.piles:
        source, target = position[move.source], position[move.target]
        run = range(1, variant.lifting.most(source) + 1)
        if target:
            counts = [count for count in run if source[-count] in variant.takes[target[-1]]]
        else:
            counts = [1, *run[:0:-1]]
    return [move._replace(cards=count) for count in counts or [1]]
