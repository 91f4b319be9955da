"""The moves in what `fc-solve` prints."""

import re

from solitaire.engine import BadNotation, Move
from solitaire.engine.notation import FOUNDATION

from .text import TextLine

_REMARK = re.compile(
    r"(-=)+-|=+|this game is solveable\.|total number of states checked is \d+\."
    r"|this scan generated \d+ states\."
)
_FAILURES = ("i could not solve this game.", "iterations count exceeded.")
_PLACE = "(stack|freecell) ([0-9])"
_SENTENCE = re.compile(f"move (a|[1-9][0-9]?) cards? from {_PLACE} to (?:{_PLACE}|the foundations)")
_BOARD_TOP = re.compile(r"h-\w\w? c-\w\w? d-\w\w? s-\w\w?$")  # its foundations


def move_lines(lines: list[TextLine]) -> list[TextLine]:
    """These lines less fc-solve's remarks and boards. Any other text comes back as it is."""
    kept = []
    started = in_board = False
    board = None
    for line in lines:
        if not line.words:
            continue
        text = " ".join(line.words).lower()
        if text in _FAILURES:
            raise BadNotation(line.says("fc-solve found no solution, so there are no moves"))
        if _REMARK.fullmatch(text):
            started, in_board = True, False
        elif sentence := _SENTENCE.fullmatch(text):
            kept.append(TextLine.of(line.number, str(_spelt_out(sentence))))
        elif started and _BOARD_TOP.search(text):
            board, in_board = board or line, True
        elif not in_board:
            kept.append(TextLine.of(line.number, text[5:]) if text.startswith("move:") else line)
    if board and not kept:
        raise BadNotation(board.says("fc-solve printed only boards: run it with -m -snx"))
    return kept


def _spelt_out(sentence: re.Match[str]) -> Move:
    count, source, source_number, target, target_number = sentence.groups()
    return Move(
        _pile(source, source_number),
        _pile(target, target_number) if target else FOUNDATION,
        1 if count == "a" else int(count),
    )


def _pile(kind: str, number: str) -> str:
    return f"{'t' if kind == 'stack' else 'c'}{int(number) + 1}"
