"""The miner of puzzles, which looks for sharp positions in games of real deals.

Most moves do no harm, so it lets a careless simulated player stray from a winning line, and tries
the position in which that player threw the win away. Every search counts positions, so the same
solver and shipped deals give the same puzzles again.
"""

from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, count, islice
from random import Random
from typing import NamedTuple

from solitaire.engine import Move, Position, Variant, apply, deal, legal_moves, parse_moves
from solitaire.engine.cards import Card
from solitaire.engine.legal import check, next_deal
from solitaire.engine.safe_moves import safe_moves
from solitaire.solver.deals.building import build, is_rare
from solitaire.solver.deals.shipped import shipped_deals
from solitaire.solver.players import CARELESS, Sitting
from solitaire.solver.search.budget import Budget, Meter
from solitaire.solver.search.verdicts import Result, Verdict
from solitaire.solver.solving import shortened, solve

from .choices import HARD_PLAN, arrangement, is_waiting, plan_length
from .shipped import Puzzle, Question

PROOF, SHORTENING, NEW_DEAL = (Budget(positions=count) for count in (4_000, 3_000, 20_000))
MOST_RIGHT, MOST_WAITING = 2, 12
FEWEST_CARDS = 12  # left to clear
FROM_A_DEAL, TRIES = 3, 10
EARLY = 0.7  # the share of a win from which the player sets out, as few games are lost later
MOST_PUT_OFF = 10
MOST_QUESTIONS = 4
STRAYING, STRAY_MOVES = CARELESS._replace(blur=400), 30


class Choice(NamedTuple):
    wins: list[list[Move]]
    wrong: list[Move]


def mine_puzzles(
    variant: Variant, wanted: int, fewest_wrong: int, meter: Meter
) -> Iterator[Puzzle]:
    """So many puzzles, unless time runs out. At most half of them have a short plan."""
    random, short = Random(variant.id), wanted // 2
    for opening, line in _won_deals(variant, random, meter):
        used: set[Card | Position] = set()
        taken = 0
        for position in _candidates(opening, line, random):
            if position in used or not _needs_thought(position):
                continue
            used.add(position)
            if not (choice := _choice(position, fewest_wrong)):
                continue
            right = [win[0] for win in choice.wins]
            # One dilemma can last for many moves, and should make only one puzzle.
            cards = {position[move.source][-(move.cards or 1)] for move in right if move.target}
            if cards & used:
                continue
            plan = plan_length(position, right, choice.wrong)
            if plan < HARD_PLAN and (not short or plan == 1):
                continue
            puzzle = _puzzle(position, choice, plan)
            steps = puzzle.questions[0].wins[0][: puzzle.questions[-1].made]
            passed = list(accumulate(steps, apply, initial=position))
            used.update(cards, passed)
            yield puzzle
            wanted, short, taken = wanted - 1, short - (plan < HARD_PLAN), taken + 1
            if not wanted:
                return
            if taken == FROM_A_DEAL:
                break


def _won_deals(
    variant: Variant, random: Random, meter: Meter
) -> Iterator[tuple[Position, list[Move]]]:
    """The shipped deals and then others, each with a win, for as long as there is time."""
    shipped, rare = shipped_deals(variant.id), is_rare(variant)
    for number in count():
        if meter.seconds_left <= 0:
            return
        if number < len(shipped):
            yield deal(variant, shipped[number].seed), parse_moves(shipped[number].line)
        elif rare:
            yield build(variant, random)[:2]
        elif line := solve(opening := deal(variant, f"puzzle{number}"), NEW_DEAL).line:
            yield opening, line


def _candidates(opening: Position, line: list[Move], random: Random) -> Iterator[Position]:
    """Positions of one deal in which some move is known to lose."""
    starts = list(filter(_can_be_planned, accumulate(line, apply, initial=opening)))
    starts = starts[: int(EARLY * len(starts))]
    for start in random.sample(starts, min(TRIES, len(starts))):
        if blunder := _blunder(start, random):
            yield blunder[0]
            yield _put_off(*blunder)


def _blunder(start: Position, random: Random) -> tuple[Position, Move] | None:
    """Where a careless player who plays on from here loses the game, and with which move."""
    game = list(islice(Sitting(start).game(STRAYING, random), STRAY_MOVES))
    path = [start, *(after for _, after in game)]
    if not _is_lost(path[-1]):
        return None
    made = bisect_left(path, True, lo=1, key=_is_lost) - 1
    return (path[made], game[made][0]) if _solved(path[made]).line else None


def _put_off(position: Position, blunder: Move) -> Position:
    """Play the harmless moves that leave the blunder on offer, until the choice has to be made."""
    for _ in range(MOST_PUT_OFF):
        others = (move for move in legal_moves(position) if move != blunder)
        moves = safe_moves(position) or (move for move in others if not is_waiting(position, move))
        onward = (apply(position, move) for move in moves)
        tempting = (after for after in onward if check(after, blunder) is None)
        traps = (after for after in tempting if _is_lost(apply(after, blunder)))
        if not (later := next((after for after in traps if _solved(after).line), None)):
            break
        position = later
    return position


@lru_cache(maxsize=256)
def _solved(position: Position) -> Result:
    return solve(position, PROOF)


def _is_lost(position: Position) -> bool:
    return _solved(position).verdict is Verdict.UNWINNABLE


def _can_be_planned(position: Position) -> bool:
    """Nobody can foresee play after a deal that changes the whole tableau."""
    variant, turn = position.variant, next_deal(position)
    return len(variant.pack) - position.cleared >= FEWEST_CARDS and (
        turn is None or variant.dealing.apply(position, turn).tableau == position.tableau
    )


def _needs_thought(position: Position) -> bool:
    return _can_be_planned(position) and not safe_moves(position)


def _choice(position: Position, fewest_wrong: int) -> Choice | None:
    """Every move judged, if few win, enough lose, and none is left unknown."""
    legal = legal_moves(position)
    if len(legal) <= fewest_wrong:
        return None
    moves = [move for move in legal if not is_waiting(position, move)]
    if len(moves) <= fewest_wrong or len(legal) - len(moves) > MOST_WAITING:
        return None
    wins, wrong = [], []
    for move in moves:
        result = _solved(apply(position, move))
        if result.line is None:
            wrong.append(move)
        else:
            wins.append([move, *result.line])
        if result.verdict is Verdict.UNKNOWN or len(wins) > MOST_RIGHT:
            return None
    different = {arrangement(apply(position, move)) for move in wrong}
    enough = len(different) >= max(fewest_wrong, len(wins))
    return Choice(wins, wrong) if wins and enough else None


def _puzzle(position: Position, choice: Choice, plan: int) -> Puzzle:
    """A hard one goes on to each later move of its plan at which the win could be lost."""
    wins = sorted((_tidied(position, line) for line in choice.wins), key=len)
    questions, line, reached = [Question(0, wins)], wins[0], position
    for made in range(1, min(plan, len(line)) if plan >= HARD_PLAN else 0):
        if len(questions[-1].wins) > 1 or len(questions) == MOST_QUESTIONS:
            break
        reached, rest = apply(reached, line[made - 1]), line[made:]
        if is_waiting(reached, rest[0]) or safe_moves(reached):
            continue
        if later := _choice(reached, fewest_wrong=1):
            others = (_tidied(reached, other) for other in later.wins if other[0] != rest[0])
            questions.append(Question(made, [rest, *others]))
    return Puzzle(position, questions, plan)


def _tidied(position: Position, line: list[Move]) -> list[Move]:
    return [line[0], *shortened(apply(position, line[0]), line[1:], SHORTENING)]
