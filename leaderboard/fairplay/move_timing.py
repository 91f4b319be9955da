"""What a game's moves and their times say about who made them. These are pure functions."""

from collections.abc import Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from games.log.events import Entry
from games.log.folds import Progress
from solitaire.engine import UNDO, Variant, parse_move
from solitaire.engine.notation import FOUNDATION
from solitaire.engine.rules.dealing import ToTheWaste

LEAST_A_CHOICE = 0.3  # seconds, on average over a whole game
FEWEST_CHOICES = 10  # fewer say nothing of a player's pace
FEWEST_SURPRISES = 6
A_GLANCE = 1.0  # seconds


class Pause(NamedTuple):
    """The time before a move."""

    seq: int
    seconds: float
    after_a_new_card: bool


def is_a_choice(variant: Variant, move: str) -> bool:
    """Not a card going home, a turn of the stock or a command. A finger can repeat those without
    a look, and automatic moves make them. But where cards go nowhere else, as in Golf, which one
    goes home is the whole game."""
    if not move or not (target := parse_move(move).target):
        return False
    return target[0] != FOUNDATION or variant.clearing.one_tap


def too_fast(variant: Variant, entries: Sequence[Entry]) -> bool:
    """Whether the choices came faster than a person can make them.

    Only the time from the deal to the last choice counts. Moves that were queued offline arrive
    together, but never early.
    """
    standing: list[Entry] = []
    for entry in entries:
        if entry.move == str(UNDO):
            standing.pop()  # an undo and its redo are two taps with no thought
        elif entry.move:
            standing.append(entry)
    choices = [entry for entry in standing if is_a_choice(variant, entry.move)]
    turns_the_stock = isinstance(variant.dealing, ToTheWaste)
    while turns_the_stock and choices and parse_move(choices[-1].move).source == "w":
        choices.pop()  # Finish builds from the waste on its way through the stock
    if len(choices) < FEWEST_CHOICES:
        return False
    return (choices[-1].at - entries[0].at).total_seconds() < LEAST_A_CHOICE * len(choices)


def pauses(variant: Variant, entries: Sequence[Entry], progress: Sequence[Progress]) -> list[Pause]:
    """The pause before each choice."""
    found, new_card = [], False
    for (last, before), (entry, after) in pairwise(zip(entries, progress, strict=True)):
        if is_a_choice(variant, entry.move):
            found.append(Pause(entry.seq, (entry.at - last.at).total_seconds(), new_card))
            new_card = False
        new_card |= after.revealed > before.revealed
    return found


def no_hesitation(pauses: Sequence[Pause]) -> bool:
    """Whether cards that had been face down got no more thought than any others, and little."""
    surprised = [pause.seconds for pause in pauses if pause.after_a_new_card]
    usual = [pause.seconds for pause in pauses if not pause.after_a_new_card]
    if len(surprised) < FEWEST_SURPRISES or not usual:
        return False
    return median(surprised) <= min(A_GLANCE, 1.1 * median(usual))
