"""Where a won game's moves went."""

from itertools import pairwise

import pytest

from solitaire.engine import UNDO, VARIANTS, deal, from_layout, parse_moves, replay
from solitaire.solver import Budget, solve
from solitaire.solver.advice.chances import views
from solitaire.solver.advice.stretches import costliest_stretches
from tests.support.blunders import GUESS, RIGHT_KING, WRONG_KING
from tests.support.deals import known_deal
from tests.support.games import ALMOST_WON, BACK, THERE, WIN


def stretches(opening, moves, known=None, seconds=0):
    """With no time to search, it goes by the known line alone, and so repeats exactly."""
    return costliest_stretches(views(opening, moves), moves, known, seconds)[0]


@pytest.fixture
def usk():
    seed, line = known_deal("usk")
    return deal(VARIANTS["usk"], seed), parse_moves(line)


def test_the_solvers_own_line_has_none(usk):
    assert stretches(*usk) == []


def test_the_three_costliest_are_given_and_undone_moves_count(usk):
    opening, line = usk
    moves = line.copy()
    for at, undone in (60, 3), (40, 1), (20, 4), (2, 2):
        moves[at:at] = [*line[at : at + undone], *[UNDO] * undone]
    found = stretches(opening, moves)
    assert [each[:4] for each in found] == [
        (24, 32, 8, False),
        (74, 80, 6, False),
        (2, 6, 4, False),
    ]
    assert [each.line for each in found] == [line[20:], line[60:], line[2:]]


def test_a_search_finds_a_way_that_the_player_never_took():
    opening = from_layout(VARIANTS["usk"], ALMOST_WON)
    (found,) = stretches(opening, parse_moves([THERE, BACK, THERE, WIN[0], "t3-f"]), seconds=5)
    assert (found.start, found.saving, found.line) == (0, 3, parse_moves(WIN))


@pytest.mark.parametrize(("tried", "luck"), [(WRONG_KING, True), (RIGHT_KING, False)])
def test_it_is_luck_to_avoid_a_wrong_guess_but_not_to_avoid_repeating_a_move(tried, luck):
    opening, right = from_layout(VARIANTS["klondike"], GUESS), parse_moves([RIGHT_KING])
    win = right + solve(replay(opening, right), Budget(seconds=5)).line
    found = stretches(opening, [*parse_moves([tried, "undo"]), *win])[0]
    assert (found.start, found.saving, found.luck) == (0, 2, luck)


@pytest.mark.parametrize("variant", ["freecell", "klondike"])
def test_every_shorter_way_wins_and_is_shorter_and_no_stretches_overlap(variant):
    seed, known = known_deal(variant)
    opening = deal(VARIANTS[variant], seed)
    first = solve(opening, Budget(positions=2_000_000)).line
    moves = [first[0], UNDO, *first]
    game, found = views(opening, moves), stretches(opening, moves, parse_moves(known), 0.3)
    assert 1 <= len(found) <= 3
    for start, end, saving, _, line in found:
        assert replay(game[start].position, line).won
        assert start < end
        assert 0 < saving <= len(moves) - start - len(line)
    assert all(earlier.end <= later.start for earlier, later in pairwise(sorted(found)))
