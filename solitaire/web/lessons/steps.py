"""A lesson as its page gets it. Every answer is worked out here, so the page holds no rules."""

from functools import lru_cache
from typing import TypedDict

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from solitaire.engine import IllegalMove, Move, Position, Variant, apply, legal_moves
from solitaire.engine.cards import RANKS
from solitaire.engine.lessons import Exercise, lesson
from solitaire.engine.notation import FOUNDATION, pair_of


class View(TypedDict):
    """The fields of a game's document that the board plays by."""

    piles: dict[str, list[str | None]]
    legal: list[str]
    base_rank: str | None
    redeals_left: int


class Step(TypedDict):
    title: str
    task: str
    moral: str
    move: str
    before: View
    after: dict[str, View]  # by each move that does the task
    refusals: dict[str, str]  # why the task's cards cannot go elsewhere


def steps_of(variant: Variant) -> list[Step]:
    return _steps_in(get_language(), variant)


@lru_cache(512)
def _steps_in(language: str | None, variant: Variant) -> list[Step]:
    """The language is the active one, and is given for the cache's sake."""
    return [_step(exercise) for exercise in lesson(variant)]


def _step(exercise: Exercise) -> Step:
    start, wanted = exercise.start, exercise.move
    after, refusals = {}, {}
    for move in _tries(start.variant, wanted):
        try:
            reached = apply(start, move)
        except IllegalMove as refusal:
            # Translators: This only adds a full stop.
            refusals[str(move)] = _("%(refusal)s.") % {"refusal": refusal}
        else:
            if _as_good(move, wanted):
                after[str(move)] = _view(reached)
    return {
        "title": str(exercise.title),
        "task": str(exercise.task),
        "moral": " ".join(map(str, exercise.morals)),
        "move": str(wanted),
        "before": _view(start),
        "after": after,
        "refusals": refusals,
    }


def _tries(variant: Variant, wanted: Move) -> list[Move]:
    """Everything that a learner might do with the task's cards."""
    if not wanted.target:
        return [wanted]
    if wanted.pair:
        others = [name for name, _, _ in variant.sources]
        return [pair_of(one, other) for one in (wanted.source, wanted.target) for other in others]
    homes = variant.foundation_piles if variant.clearing.named else (FOUNDATION,)
    places = (*variant.tableau_piles, *variant.cell_piles, *homes)
    return [wanted._replace(target=place) for place in places]


def _as_good(move: Move, wanted: Move) -> bool:
    """Any cell will do."""
    return move == wanted or move.target[0] == wanted.target[0] == "c"


def _view(position: Position) -> View:
    base = position.base_rank
    return {
        "piles": position.visible(),
        "legal": [str(move) for move in legal_moves(position)],
        "base_rank": None if base is None else RANKS[base],
        "redeals_left": position.redeals_left,
    }
