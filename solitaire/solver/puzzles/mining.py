"""The miner of puzzles. It looks along the shipped wins, and then composes endings.

Most moves do no harm, so puzzles are rare. Quick tests suggest them, and `solve` proves them. Every
budget counts positions, so the same solver and shipped deals give the same puzzles again.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import accumulate
from math import inf
from operator import itemgetter
from random import Random
from statistics import mean

from solitaire.engine import Move, Position, Variant, apply, deal, legal_moves, parse_moves
from solitaire.engine.cards import count_face_down
from solitaire.engine.legal import is_shift, next_deal
from solitaire.solver.deals.shipped import shipped_deals
from solitaire.solver.search.budget import Budget
from solitaire.solver.search.verdicts import Verdict
from solitaire.solver.solving import shortened, solve

from .position_kinds import is_dilemma, most_right, needs_thought, slack
from .random_endings import (
    likeness,
    random_ending,
    with_piles_shuffled,
    with_suits_changed,
    with_two_swapped,
)
from .shipped import Puzzle

GLANCE, PROOF, SHORTENING = (Budget(positions=count) for count in (80, 1_200, 1_000))
FROM_A_DEAL = 2
ENDINGS = 1_000  # after which the miner gives up
SWAPS = 600  # in each stage of composing
MOST_IDLE_DILEMMAS = 50  # judged without any gain, after which an ending is dropped
SHORT, LONG = 12, 30  # moves of a playout
MOST_ALIKE = 0.5  # a variation and its original
PILE_ORDERS = 10
PLAYOUTS = 5


def mine_puzzles(variant: Variant, variations: int) -> Iterator[Puzzle]:
    """A composed puzzle is followed by up to so many `variations`, which cost far less."""
    random = Random(variant.id)
    found = set()
    for known in shipped_deals(variant.id) * FROM_A_DEAL:
        path = list(accumulate(parse_moves(known.line), apply, initial=deal(variant, known.seed)))
        new = (each for each in random.sample(path, len(path)) if each not in found)
        if puzzle := _first_proven(filter(needs_thought, filter(_is_open, new)), random):
            found.add(puzzle.position)
            yield puzzle
    for _ in range(ENDINGS):
        puzzle = _first_proven(_sharpened(random_ending(variant, random), random), random)
        if puzzle:
            yield puzzle
            varied = (_first_proven(_varied(puzzle, random), random) for _ in range(variations))
            yield from filter(None, varied)


def _is_open(position: Position) -> bool:
    return not any(map(count_face_down, position.piles)) and next_deal(position) is None


def _sharpened(position: Position, random: Random) -> Iterator[Position]:
    """Swap cards until moves compete, and then so that one goes far while the rest get stuck."""
    for _ in range(SWAPS // 2):
        if is_dilemma(position):
            break
        position = min(with_two_swapped(position, random, 2), position, key=slack)
    else:
        return
    best, waited = -inf, 0
    for _ in range(SWAPS):
        if is_dilemma(swapped := with_two_swapped(position, random, 4)):
            right, wrong = _reach(swapped)
            merit = right - 1.5 * max(wrong, 3)
            waited = 0 if merit > best else waited + 1
            if waited > MOST_IDLE_DILEMMAS:
                return
            if merit >= best:
                position, best = swapped, merit
                if wrong <= SHORT and right >= 2 * SHORT:
                    yield position


def _reach(position: Position) -> tuple[int, int]:
    """How far play goes after the best move, and after the best of those that must be wrong."""
    moves = legal_moves(position)
    onward = (apply(position, move) for move in moves)
    ranked = sorted(((_playout(after), after) for after in onward), key=itemgetter(0))
    wrong = ranked[: -most_right(moves)]
    # One playout may get stuck where another would not.
    escapes = sum(reach > SHORT or not _is_lost(after, GLANCE) for reach, after in wrong)
    return ranked[-1][0], wrong[-1][0] + 5 * escapes


def _varied(puzzle: Puzzle, random: Random) -> Iterator[Position]:
    """Swap cards while it still looks like a puzzle, until it is mostly a new position."""
    first = with_suits_changed(replace(puzzle.position, redeals_left=0), random)
    position, _ = with_piles_shuffled(first, random)
    for _ in range(SWAPS // 4):
        swapped = with_two_swapped(position, random)
        if needs_thought(swapped) and _looks_like_a_puzzle(swapped):
            position = swapped
            if likeness(first, position) <= MOST_ALIKE:
                yield position


def _looks_like_a_puzzle(position: Position) -> bool:
    moves, unsettled = legal_moves(position), 0
    for move in moves:
        unsettled += not _is_lost(apply(position, move), GLANCE)
        if unsettled > most_right(moves):
            return False
    return unsettled > 0


def _first_proven(positions: Iterable[Position], random: Random) -> Puzzle | None:
    proven = (_proven(position, random) for position in filter(_looks_like_a_puzzle, positions))
    return next(filter(None, proven), None)


def _proven(position: Position, random: Random) -> Puzzle | None:
    """Right moves win with no redeal, and wrong ones lose even with one. So the piles say all."""
    wins = _wins(position)
    for _ in range(PILE_ORDERS if wins else 0):
        whole = replace(position, redeals_left=position.variant.redeals)
        right = {line[0] for line in wins}
        wrong = [move for move in legal_moves(whole) if move not in right]
        if all(_is_lost(apply(whole, move), PROOF) for move in wrong):
            lines = [[m, *shortened(apply(position, m), rest, SHORTENING)] for m, *rest in wins]
            effort = sum(_effort(apply(position, move), random) for move in wrong) / len(wins)
            return Puzzle(whole, sorted(lines, key=len), round(effort))
        position, new = with_piles_shuffled(position, random)
        wins = [[Move(new.get(a, a), new.get(b, b), n) for a, b, n in line] for line in wins]
    return None


def _wins(position: Position) -> list[list[Move]]:
    """A line for each move that wins; none if they are too many, or any move is left unknown."""
    moves, wins = legal_moves(position), []
    for move in moves:
        result = solve(apply(position, move), PROOF)
        if result.verdict is Verdict.UNKNOWN:
            return []
        if result.line is not None:
            wins.append([move, *result.line])
    return wins if len(wins) <= most_right(moves) else []


def _is_lost(position: Position, budget: Budget) -> bool:
    return solve(position, budget).verdict is Verdict.UNWINNABLE


def _effort(lost: Position, random: Random) -> float:
    return mean(_playout(lost, random) for _ in range(PLAYOUTS))


def _playout(position: Position, random: Random | None = None) -> int:
    """How many positions are seen, up to LONG, by making the first new move or a random one."""
    seen = {position.piles}
    while len(seen) < LONG and not position.won:
        moves = [move for move in legal_moves(position) if not is_shift(position, move)]
        if random:
            random.shuffle(moves)
        onward = (apply(position, move) for move in moves)
        if (new := next((after for after in onward if after.piles not in seen), None)) is None:
            return len(seen)
        position = new
        seen.add(position.piles)
    return LONG
