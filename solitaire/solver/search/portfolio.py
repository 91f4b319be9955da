"""A portfolio of searches that share one budget: beams to find a win, and one to prove a loss."""

from collections.abc import Callable
from itertools import count

from solitaire.engine import Move, Position, Variant

from .budget import Meter, OutOfBudget
from .conversion import Tree
from .dominance import Pruning
from .searches import Beam, BestFirst
from .weights import varied, weights_for

FIRST_WIDTH = 4
GROWTH = 1.6
LEAST_DEPTH = 50  # moves that a round counts as having searched, even if its beam ended sooner
# Shares of the budget's memory. The planner has most of the rest.
BEAMS_MEMORY, THOROUGH_MEMORY = 0.15, 0.65


def search(position: Position, meter: Meter, is_lost: Callable[[int], bool]) -> list[Move] | None:
    """A win, or None if there is none. Raises OutOfBudget.

    `is_lost` is another way to a proof. It is told how many positions each round has searched.
    """
    variant, sound = position.variant, Tree(position.variant, Pruning.KEEPS_A_WIN)
    start = sound.node(position)
    if sound.is_dead(start):
        return None
    hasty, weights = Tree(variant, Pruning.HASTY), weights_for(variant)
    memory = int(BEAMS_MEMORY * meter.memory)
    thorough = BestFirst(sound, weights, start, int(THOROUGH_MEMORY * meter.memory))
    beams_can_win, width, widest = True, float(FIRST_WIDTH), Beam.widest(memory)
    for attempt in count():
        before = meter.positions
        if beams_can_win:
            opinion = varied(weights, attempt) if attempt % 2 else weights
            beam = Beam(hasty, opinion, start, int(width), memory)
            beam.run(meter)
            if steps := beam.steps():
                return _proven(position, hasty, steps)
            beams_can_win = beam.left_any_out
            del beam
        searched = max(meter.positions - before, int(LEAST_DEPTH * width))
        if steps := thorough.run(meter, int(_share(variant) * searched)):
            return _proven(position, sound, steps)
        if thorough.proved_lost or is_lost(searched):
            return None
        if thorough.is_full and (not beams_can_win or (meter.is_endless and width == widest)):
            break
        width = min(width * GROWTH, widest)
    raise OutOfBudget


def _share(variant: Variant) -> float:
    """The positions that the best-first search has for each that a beam searched.

    The fewer positions a game has, the likelier it is to see them all.
    """
    if variant.definition.decks > 1:
        return 0.25
    return 1.3 if any(variant.takes.values()) or variant.definition.columns else 6


def _proven(position: Position, tree: Tree, steps: list[int]) -> list[Move]:
    line, end = tree.line(position, tree.spelt_out(tree.node(position), steps))
    if not end.won:
        raise ValueError("The line does not win")
    return line
