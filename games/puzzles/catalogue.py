"""Every puzzle there is: those that ship with the solver, and players' retries."""

from dataclasses import dataclass
from datetime import date
from functools import cache

from django.conf import settings
from django.utils import timezone
from django.utils.translation import gettext as _

from games.advice.models import Search
from games.play.access import games_for
from games.variants.lookup import variant_of
from solitaire.accounts.models import Player
from solitaire.api.problems import NotFound
from solitaire.engine import VARIANTS, Move, Position, Variant, legal_moves, parse_moves, replay
from solitaire.solver.deals.grades import Grade
from solitaire.solver.puzzles.choices import HARD_PLAN, is_waiting
from solitaire.solver.puzzles.shipped import Question, retired_puzzles, shipped_puzzles

GRADES = tuple(Grade)


@dataclass(frozen=True)
class Puzzle:
    id: str
    position: Position
    questions: list[Question]

    # Of a shipped puzzle. A retired one has only a plan.
    plan: int | None = None
    number: int | None = None
    grade: Grade | None = None

    # Of a retry.
    game: str | None = None
    played: str | None = None
    unknown: tuple[Move, ...] = ()  # the moves that the solver could not settle

    def position_at(self, question: Question) -> Position:
        return replay(self.position, self.questions[0].wins[0][: question.made])

    def waiting_moves(self, position: Position) -> list[Move]:
        """A retry has none, as it judges every move."""
        return [
            move for move in legal_moves(position) if not self.game and is_waiting(position, move)
        ]


@cache
def by_variant() -> dict[Variant, list[Puzzle]]:
    """The games that ship with puzzles, each with its own from the easiest up."""
    every = ((variant, shipped_puzzles(variant.id)) for variant in VARIANTS.values())
    return {
        variant: [
            Puzzle(
                shipped.id,
                shipped.position,
                shipped.questions,
                shipped.plan,
                at + 1,
                GRADES[at * len(GRADES) // len(puzzles)],
            )
            for at, shipped in enumerate(puzzles)
        ]
        for variant, puzzles in every
        if puzzles
    }


@cache
def retired() -> dict[str, Puzzle]:
    """By id, the puzzles that are no longer served, but that players may have answered."""
    every = (puzzle for id in VARIANTS for puzzle in retired_puzzles(id))
    return {each.id: Puzzle(each.id, each.position, each.questions, each.plan) for each in every}


def course(variant: Variant | None) -> list[Puzzle]:
    """A game's puzzles from the easiest up, or those of all the games in turns."""
    if variant is None:
        return list(_by_id().values())
    if variant not in by_variant():
        others = ", ".join(str(other.local_name) for other in by_variant())
        detail = _("%(game)s has no puzzles. These games do: %(others)s.")
        raise NotFound(detail % {"game": variant.local_name, "others": others})
    return by_variant()[variant]


def todays_puzzle() -> Puzzle:
    return puzzle_of(timezone.localdate(timezone=settings.SITE_ZONE))


def puzzle_of(day: date) -> Puzzle:
    """The games take turns, and each goes through its hard puzzles in the order of their ids."""
    games = list(by_variant().values())
    round_, turn = divmod(day.toordinal(), len(games))
    puzzles = games[turn]
    hard = [puzzle for puzzle in puzzles if (puzzle.plan or 0) >= HARD_PLAN] or puzzles
    return sorted(hard, key=lambda puzzle: puzzle.id)[round_ % len(hard)]


def find_puzzle(id: str, viewer: Player | None) -> Puzzle:
    if shipped := _by_id().get(id) or retired().get(id):
        return shipped
    retry = Search.objects.filter(pk=id, kind=Search.Kind.RETRY).first()
    found = (retry and retry.result) or {}
    if not (retry and "wins" in found and games_for(viewer).contains(retry.game)):
        raise NotFound(_("There is no puzzle with that id"))
    return Puzzle(
        id,
        Position.of(variant_of(found["variant"]), found["layout"], found["redeals_left"]),
        [Question(0, list(map(parse_moves, found["wins"])))],
        game=retry.game_id,
        played=found["played"],
        unknown=tuple(parse_moves(found["unknown"])),
    )


@cache
def _by_id() -> dict[str, Puzzle]:
    every = (puzzle for puzzles in by_variant().values() for puzzle in puzzles)
    return {puzzle.id: puzzle for puzzle in sorted(every, key=lambda puzzle: puzzle.number or 0)}
