"""Simulated fair players, which never see a face-down card and never undo.

A player is shown only a sample of the position. It looks some moves ahead in that, plays the line
that looks best, and is shown another sample as soon as it has turned a card up.
"""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from solitaire.engine import DEAL, Move, Position, apply
from solitaire.engine.cards import count_face_down
from solitaire.engine.rules.dealing import ToTheWaste

from .samples import sample_under
from .search.budget import load


class Skill(NamedTuple):
    name: str
    width: int  # lines that it keeps in mind at once
    depth: int  # moves that it looks ahead
    blur: int  # the most by which it misjudges a position, in the heuristic's units
    wary: bool = False  # with every card in sight, it notices one that could never be freed


CARELESS = Skill("careless", width=1, depth=1, blur=150)
STEADY = Skill("steady", width=2, depth=3, blur=80)
CAREFUL = Skill("careful", width=5, depth=6, blur=40)
MASTER = Skill("master", width=24, depth=12, blur=40, wary=True)


class Sitting:
    """One deal, for fair players to play again and again. None learns from another's game."""

    def __init__(self, opening: Position) -> None:
        load()
        from .search.move_choice import Thinker

        self._opening, self._thinker = opening, Thinker(opening.variant)

    def game(self, skill: Skill, rng: Random) -> Iterator[tuple[Move, Position]]:
        """Each move of one game, with the position after it."""
        position, dealing = self._opening, self._opening.variant.dealing
        unseen = list(map(count_face_down, position.piles))
        if isinstance(dealing, ToTheWaste) and dealing.redeals is None:
            while position["s"]:  # looking costs nothing
                yield DEAL, (position := apply(position, DEAL))
            unseen = _still_unseen(unseen, position)
        while not position.won:
            sample = sample_under(position, rng, unseen)
            for code in self._thinker.moves(sample, skill._asdict(), unseen, rng):
                move = self._thinker.tree.move(position, code)
                yield move, (position := apply(position, move))
                before, unseen = unseen, _still_unseen(unseen, position)
                if position.won or unseen != before:
                    break
            else:
                return

    def end(self, skill: Skill, rng: Random) -> Position:
        """The position in which one game is won or given up."""
        return [self._opening, *(position for _, position in self.game(skill, rng))][-1]


def _still_unseen(unseen: list[int], position: Position) -> list[int]:
    """For each pile, how many of its cards the player has never been shown."""
    if not any(unseen):
        return unseen
    return list(map(min, unseen, map(count_face_down, position.piles)))
