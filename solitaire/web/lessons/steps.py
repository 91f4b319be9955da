"""A lesson as its page gets it. Every answer is worked out here, so the page holds no rules."""

from functools import cache
from typing import TypedDict

from solitaire.engine import IllegalMove, Move, Position, Variant, apply, legal_moves
from solitaire.engine.cards import RANKS
from solitaire.engine.notation import FOUNDATION

from .scene_layouts import stage
from .scenes import Scene, scenes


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


@cache
def steps_of(variant: Variant) -> list[Step]:
    staged = ((scene, stage(variant, scene)) for scene in scenes(variant))
    # Rules that nobody has combined yet may cost a new game a step, but not its lesson.
    return [_step(scene, start) for scene, start in staged if scene.move in legal_moves(start)]


def _step(scene: Scene, start: Position) -> Step:
    variant, wanted = start.variant, scene.move
    places = (*variant.tableau_piles, *variant.cell_piles, FOUNDATION) if wanted.target else ("",)
    after, refusals = {}, {}
    for move in (wanted._replace(target=place) for place in places):
        try:
            reached = apply(start, move)
        except IllegalMove as refusal:
            refusals[str(move)] = f"{refusal}."
        else:
            if _as_good(move, wanted):
                after[str(move)] = _view(reached)
    return {
        "title": scene.title,
        "task": scene.task,
        "moral": scene.moral,
        "move": str(wanted),
        "before": _view(start),
        "after": after,
        "refusals": refusals,
    }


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
