"""Every puzzle there is: those that ship with the solver, and players' retries."""

from dataclasses import dataclass
from functools import cache

from games.advice.models import Search
from games.play.access import games_for
from solitaire.accounts.models import Player
from solitaire.api.problems import NotFound
from solitaire.engine import VARIANTS, Move, Position, Variant, parse_moves
from solitaire.solver.deals.grades import Grade
from solitaire.solver.puzzles.shipped import shipped_puzzles

GRADES = tuple(Grade)


@dataclass(frozen=True)
class Puzzle:
    id: str
    position: Position
    wins: list[list[Move]]  # a line for each right answer, the shortest first

    # Of a shipped puzzle.
    number: int | None = None
    grade: Grade | None = None

    # Of a retry.
    game: str | None = None
    played: str | None = None
    unknown: tuple[Move, ...] = ()  # the moves that the solver could not settle


@cache
def by_variant() -> dict[Variant, list[Puzzle]]:
    """The games that ship with puzzles, each with its own from the easiest up."""
    every = ((variant, shipped_puzzles(variant.id)) for variant in VARIANTS.values())
    return {
        variant: [
            Puzzle(
                shipped.id,
                shipped.position,
                shipped.wins,
                at + 1,
                GRADES[at * len(GRADES) // len(puzzles)],
            )
            for at, shipped in enumerate(puzzles)
        ]
        for variant, puzzles in every
        if puzzles
    }


def course(variant: Variant | None) -> list[Puzzle]:
    """A game's puzzles from the easiest up, or those of all the games in turns."""
    if variant is None:
        return list(_by_id().values())
    if variant not in by_variant():
        others = ", ".join(other.name for other in by_variant())
        raise NotFound(f"{variant.name} has no puzzles. These games do: {others}.")
    return by_variant()[variant]


def find_puzzle(id: str, viewer: Player | None) -> Puzzle:
    if id in _by_id():
        return _by_id()[id]
    retry = Search.objects.filter(pk=id, kind=Search.Kind.RETRY).first()
    found = (retry and retry.result) or {}
    if not (retry and "wins" in found and games_for(viewer).contains(retry.game)):
        raise NotFound("There is no puzzle with that id")
    return Puzzle(
        id,
        Position.of(VARIANTS[found["variant"]], found["layout"], found["redeals_left"]),
        list(map(parse_moves, found["wins"])),
        game=retry.game_id,
        played=found["played"],
        unknown=tuple(parse_moves(found["unknown"])),
    )


@cache
def _by_id() -> dict[str, Puzzle]:
    every = (puzzle for puzzles in by_variant().values() for puzzle in puzzles)
    return {puzzle.id: puzzle for puzzle in sorted(every, key=lambda puzzle: puzzle.number or 0)}
