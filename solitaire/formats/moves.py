"""A list of moves in one text, with its numbers, times and comments."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from solitaire.engine import (
    BadNotation,
    GameOver,
    IllegalMove,
    Move,
    Position,
    Variant,
    canonical,
    parse_move,
)
from solitaire.engine.errors import placed
from solitaire.engine.notation import quote
from solitaire.engine.sentences import N_, Grouped, Sentence

from .errors import TooManyMoves
from .fc_solve import move_lines
from .standard_notation import parse_standard, spell_out
from .text import TextLine, read_lines

MOST_MOVES = 20_001  # the longest game, and its `resign`

_TOKEN = re.compile(r"(?P<number>[0-9]{1,6}[.):])|(?P<time>\{[^{}]*\})|(?P<move>\S[^\s{]*)")
_SECONDS = re.compile(r"\{ ?([0-9]{1,9}(?:\.[0-9]{1,9})?) ?\}")


class Written(NamedTuple):
    """A move as it stands in the text."""

    move: Move
    word: str
    line_number: int
    standard: bool = False
    time: float | None = None

    def place(self, number: int) -> Sentence:
        text = N_("Line {line}, move {number} ({move})")
        return Sentence(text, line=self.line_number, number=number, move=self.word)


def read_moves(text: bytes | str) -> list[Move]:
    """The moves of `1. t3-f, 2. deal`. A BadNotation carries the `index` of its move."""
    return [written.move for written in scan(read_lines(text, BadNotation))]


def read_line(opening: Position, text: bytes | str) -> list[Move]:
    """Like `read_moves`, but a variant with cells may use FreeCell's standard notation too.

    That notation has to be played to be read, so it can also raise IllegalMove.
    """
    written = scan(read_lines(text, BadNotation), opening.variant)
    return [move for _, move in resolve(opening, written)]


def scan(lines: list[TextLine], variant: Variant | None = None) -> list[Written]:
    found: list[Written] = []
    number = None  # a move number that still waits for its move
    for line, token in _tokens(lines):
        if token.lastgroup == "move":
            found.append(_parse(token[0], line, len(found), variant))
            number = None
        elif number:
            break
        elif token.lastgroup == "number":
            number = line.says("{text} numbers no move", text=quote(token[0]))
        else:
            found[-1] = _timed(found, token[0], line)
    if number:
        raise _bad_notation(number, len(found))
    return found


def resolve(opening: Position, written: Sequence[Written]) -> list[tuple[int, Move]]:
    """The moves that are meant, each with the index of the written one that it belongs to."""
    moves = [canonical(opening.variant, each.move) for each in written]
    if not any(each.standard for each in written):
        return list(enumerate(moves))
    with locating(written, range(len(written))):
        return spell_out(opening, moves)


@contextmanager
def locating(written: Sequence[Written], origins: Sequence[int]) -> Iterator[None]:
    """Make a refused move say where in the text it stands."""
    try:
        yield
    except (IllegalMove, GameOver, BadNotation) as error:
        index = origins[error.index or 0]
        place = written[index].place(index + 1)
        if isinstance(error, BadNotation):
            raise _bad_notation(placed(place, error), index) from None
        refused = IllegalMove(error.args[0], place)  # the engine gives both kinds a Reason
        refused.index = index
        raise refused from None


def with_pairs_joined(words: list[str]) -> list[str]:
    """`t3 + w` is one word."""
    return " ".join(words).replace(" +", "+").replace("+ ", "+").split()


def _tokens(lines: list[TextLine]) -> Iterator[tuple[TextLine, re.Match[str]]]:
    for line in move_lines(lines):
        text = " ".join(with_pairs_joined(line.words)).replace(" -", "-").replace("- ", "-")
        for token in _TOKEN.finditer(text):
            yield line, token


def _parse(word: str, line: TextLine, index: int, variant: Variant | None) -> Written:
    if index >= MOST_MOVES:
        raise TooManyMoves(
            line.says("a game has at most {count} moves", count=Grouped(MOST_MOVES - 1))
        )
    if variant and variant.cell_piles and (move := parse_standard(word)):
        return Written(move, word, line.number, standard=True)
    try:
        return Written(parse_move(word), word, line.number)
    except BadNotation as error:
        text = N_("Line {line}, move {number}: {cause}")
        cause = Sentence(text, line=line.number, number=index + 1, cause=error)
        raise _bad_notation(cause, index) from None


def _timed(found: list[Written], word: str, line: TextLine) -> Written:
    seconds = _SECONDS.fullmatch(word)
    if seconds and found and found[-1].time is None:
        return found[-1]._replace(time=float(seconds[1]))
    cause = Sentence(
        "{text} is not a move's time: write its seconds after it, as in t3-f {{12.5}}",
        text=quote(word),
    )
    raise _bad_notation(line.says(cause), max(len(found) - 1, 0))


def _bad_notation(message: Sentence, index: int) -> BadNotation:
    error = BadNotation(message)
    error.index = index
    return error
