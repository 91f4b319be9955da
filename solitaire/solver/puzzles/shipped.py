"""The puzzles that come with the package.

`data/puzzles/ID.txt` has one a line, the easiest first. Tabs part its effort, its piles and a
winning line for each right answer.
"""

from collections.abc import Iterable
from functools import cache
from hashlib import sha256
from textwrap import wrap
from typing import NamedTuple

from solitaire.engine import VARIANTS, Move, Position, Variant, parse_moves
from solitaire.solver.deals.shipped import DATA

FOLDER = DATA / "puzzles"


class Puzzle(NamedTuple):
    """A position with no card hidden. Every move that begins none of `wins` is proven lost."""

    position: Position
    wins: list[list[Move]]
    effort: int  # about how many moves one must look through to rule the wrong ones out

    @property
    def id(self) -> str:
        """It follows from the cards, so a player's answers outlast a new mining."""
        return sha256(f"{self.position.variant.id} {_piles(self)}".encode()).hexdigest()[:10]


@cache
def shipped_puzzles(variant_id: str) -> list[Puzzle]:
    file = FOLDER / f"{variant_id}.txt"
    if variant_id not in VARIANTS or not file.exists():
        return []
    return [_read(VARIANTS[variant_id], row) for row in file.read_text().splitlines()]


def save_puzzles(variant_id: str, puzzles: Iterable[Puzzle]) -> None:
    rows = (
        _written(puzzle)
        for puzzle in sorted(puzzles, key=lambda puzzle: (puzzle.effort, puzzle.id))
    )
    FOLDER.mkdir(exist_ok=True)
    (FOLDER / f"{variant_id}.txt").write_text("".join(rows))
    shipped_puzzles.cache_clear()


def _read(variant: Variant, row: str) -> Puzzle:
    effort, piles, *lines = row.split("\t")
    named = (pile.split(":") for pile in piles.split())
    position = Position.of(variant, {name: wrap(cards, 2) for name, cards in named})
    return Puzzle(position, [parse_moves(line.split()) for line in lines], int(effort))


def _written(puzzle: Puzzle) -> str:
    lines = (" ".join(map(str, line)) for line in puzzle.wins)
    return "\t".join([str(puzzle.effort), _piles(puzzle), *lines]) + "\n"


def _piles(puzzle: Puzzle) -> str:
    return " ".join(f"{name}:{''.join(cards)}" for name, cards in puzzle.position.layout().items())
