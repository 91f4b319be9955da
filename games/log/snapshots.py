"""From snapshots back to a game, with no database."""

from collections.abc import Sequence
from datetime import datetime

from solitaire.engine import Ending, parse_moves
from solitaire.engine.play import Step
from solitaire.engine.rules.scoring import Score

from .events import Entry, Pauses
from .folds import Fold, Snapshot, position_in, replay


def depth_at(snapshot: Snapshot) -> int:
    return snapshot.floor + len(snapshot.state["line"].split())


def resume(deal: Entry, snapshots: Sequence[Snapshot], tail: Sequence[Entry], undos: int) -> Fold:
    """The game after the events that follow the last snapshot, ready for so many `undos`.

    Any snapshots before the last have lower floors, and supply more of the way back.
    """
    fold = replay([deal])
    return replay(tail, _restored(fold, snapshots) if snapshots else fold, undos)


def _restored(opening: Fold, snapshots: Sequence[Snapshot]) -> Fold:
    first, (seq, _, state) = snapshots[0], snapshots[-1]
    line: list[str] = []
    for snapshot in snapshots:
        line[snapshot.floor - first.floor :] = snapshot.state["line"].split()
    variant = opening.play.opening.variant
    score = Score(**first.state["score"]) if variant.scoring else None
    step = Step(position_in(first.state, variant), depth=first.floor, score=score)
    for move in parse_moves(line):
        step = step.after(move)
    play = opening.play._replace(
        step=step,
        moves=state["moves"],
        most_cleared=state["most_cleared"],
        most_revealed=state["most_revealed"],
        ending=state["ending"] and Ending(state["ending"]),
    )
    return opening._replace(
        seq=seq,
        play=play,
        at=datetime.fromisoformat(state["at"]),
        unseen=tuple(state["unseen"]),
        assisted=state["assisted"],
        pauses=Pauses(**state.get("pauses", {})),
        bottom=first.floor,
        floor=step.depth,
    )
