"""The puzzles that come with the package.

`data/puzzles/ID.txt.gz` has one a line, the easiest first. Tabs part its plan, its redeals, its
piles and its questions. A question is the number of moves before it, and then a winning line for
each right answer, with commas between. A later question leaves out the line that led to it.

`data/puzzles/retired` has the puzzles that are no longer served, but that players have answered.
"""

import gzip
import re
from collections.abc import Iterable
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from solitaire.engine import VARIANTS, Move, Position, Variant, parse_moves
from solitaire.solver.deals.shipped import DATA

FOLDER = DATA / "puzzles"
_CARD = re.compile(r"<..>|..")


class Question(NamedTuple):
    """Every move that begins none of `wins` is proven lost, unless it is a waiting move."""

    made: int  # moves before it, along the first line of the puzzle's first question
    wins: list[list[Move]]  # a line for each right answer


class Puzzle(NamedTuple):
    position: Position
    questions: list[Question]  # each but the last has only one right answer
    plan: int  # see `choices.plan_length`

    @property
    def id(self) -> str:
        """It follows from the cards, so a player's answers outlast a new mining."""
        return sha256(f"{self.position.variant.id} {_piles(self)}".encode()).hexdigest()[:10]


@cache
def shipped_puzzles(variant_id: str) -> list[Puzzle]:
    return _load(FOLDER, variant_id)


@cache
def retired_puzzles(variant_id: str) -> list[Puzzle]:
    return _load(FOLDER / "retired", variant_id)


def save_puzzles(variant_id: str, puzzles: Iterable[Puzzle], *, retire: bool = False) -> None:
    """With `retire`, the puzzles that these replace can still be opened."""
    new = {puzzle.id: puzzle for puzzle in puzzles}
    if retire:
        old = retired_puzzles(variant_id) + shipped_puzzles(variant_id)
        _save(FOLDER / "retired", variant_id, [each for each in old if each.id not in new])
    _save(FOLDER, variant_id, new.values())
    shipped_puzzles.cache_clear()
    retired_puzzles.cache_clear()


def _load(folder: Path, variant_id: str) -> list[Puzzle]:
    file = folder / f"{variant_id}.txt.gz"
    if variant_id not in VARIANTS or not file.exists():
        return []
    rows = gzip.decompress(file.read_bytes()).decode().splitlines()
    return [_read(VARIANTS[variant_id], row) for row in rows]


def _save(folder: Path, variant_id: str, puzzles: Iterable[Puzzle]) -> None:
    text = "".join(map(_written, sorted(puzzles, key=_hardness)))
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{variant_id}.txt.gz").write_bytes(gzip.compress(text.encode(), mtime=0))


def _hardness(puzzle: Puzzle) -> tuple[int, int, int, str]:
    return puzzle.plan, len(puzzle.questions), len(puzzle.questions[0].wins[0]), puzzle.id


def _read(variant: Variant, row: str) -> Puzzle:
    plan, redeals, piles, *asked = row.split("\t")
    named = (pile.split(":") for pile in piles.split())
    layout = {name: _CARD.findall(cards) for name, cards in named}
    questions: list[Question] = []
    for made, *lines in (each.split(",") for each in asked):
        known = [questions[0].wins[0][int(made) :]] if questions else []
        questions.append(Question(int(made), known + [parse_moves(each.split()) for each in lines]))
    return Puzzle(Position.of(variant, layout, int(redeals)), questions, int(plan))


def _written(puzzle: Puzzle) -> str:
    asked = (
        ",".join([str(made), *(" ".join(map(str, line)) for line in (wins[1:] if made else wins))])
        for made, wins in puzzle.questions
    )
    fields = str(puzzle.plan), str(puzzle.position.redeals_left), _piles(puzzle), *asked
    return "\t".join(fields) + "\n"


def _piles(puzzle: Puzzle) -> str:
    return " ".join(f"{name}:{''.join(cards)}" for name, cards in puzzle.position.layout().items())
