from functools import cache

import pytest

from solitaire.engine import (
    RESIGN,
    UNDO,
    VARIANTS,
    IllegalMove,
    apply,
    deal,
    legal_moves,
    parse_moves,
    replay,
)
from solitaire.solver import Budget, Verdict, solve
from solitaire.solver.advice import analyse, hint
from solitaire.solver.deals.shipped import shipped_deals

WINNABLE, UNWINNABLE, UNKNOWN = Verdict
PLENTY = 30  # CPU seconds; the searches end long before


def shipped(id):
    seed, line = shipped_deals(id)[0]
    return deal(VARIANTS[id], seed), parse_moves(line)


@cache
def blunder():
    """An opening, its win, and a line whose last move but two threw the win away."""
    opening, win = shipped("lasker")
    for made in range(5, len(win)):
        before = replay(opening, win[:made])
        for move in legal_moves(before):
            line, position = [*win[:made], move], apply(before, move)
            if solve(position, Budget(positions=10**5)).verdict is UNWINNABLE:
                while len(line) < made + 3 and (moves := legal_moves(position)):
                    line.append(moves[0])
                    position = apply(position, moves[0])
                if len(line) == made + 3:
                    return opening, win, line
    raise AssertionError("This deal cannot be spoilt")


def test_a_hint_on_the_known_line_needs_no_search():
    opening, win = shipped("spider")
    advice = hint(opening, win[:30], win, seconds=0)
    assert (advice.verdict, advice.move, advice.line) == (WINNABLE, win[30], win)


def test_following_hints_wins_even_after_going_round_in_a_circle():
    opening, known = shipped("freecell")
    line = parse_moves(["t1-c1", "c1-c2", "c2-c1"])
    while not replay(opening, line).won:
        advice = hint(opening, line, known, seconds=PLENTY if len(line) == 3 else 0)
        assert advice.line[: len(line) + 1] == [*line, advice.move]
        assert len(line) == 3 or len(advice.line) <= len(known)
        line, known = [*line, advice.move], advice.line
    assert hint(opening, line, known, seconds=0)[:2] == (WINNABLE, None)


def test_a_hint_finds_its_way_back_to_the_known_line():
    opening, win = shipped("klondike")
    deals = parse_moves(["deal"] * 24)
    advice = hint(opening, deals, win, seconds=2)
    assert replay(opening, advice.line).won


def test_a_hint_in_a_lost_game_says_how_far_to_undo():
    opening, win, line = blunder()
    for known in win, None:
        advice = hint(opening, line, known, PLENTY)
        assert (advice.verdict, advice.undo_to) == (UNWINNABLE, len(line) - 3)


def test_there_is_nowhere_to_undo_to_in_a_deal_that_was_never_winnable():
    advice = hint(deal(VARIANTS["ukrainian"], "1"), [], None, PLENTY)
    assert (advice.verdict, advice.undo_to) == (UNWINNABLE, None)


def test_a_hint_admits_when_it_does_not_know():
    assert hint(deal(VARIANTS["spider"], "1"), [], None, seconds=0.01).verdict is UNKNOWN


def test_a_known_line_that_does_not_win_is_ignored():
    opening, win = shipped("lasker")
    for known in win[:10], win[1:]:
        assert replay(opening, hint(opening, [], known, PLENTY).line).won


def test_analysis_finds_the_move_that_lost_the_game():
    opening, _, line = blunder()
    analysis = analyse(opening, [*line, RESIGN], None, seconds=2)
    assert analysis.verdicts == [WINNABLE] * (len(line) - 2) + [UNWINNABLE] * 4
    assert analysis.losing_move == len(line) - 3
    assert replay(opening, line[:-3] + analysis.better_line).won
    assert replay(opening, analysis.best_line).won


def test_a_blunder_that_was_undone_did_not_lose_the_game():
    opening, win, line = blunder()
    made = len(line) - 3
    moves = [*line, UNDO, UNDO, UNDO, *win[made:]]
    analysis = analyse(opening, moves, None, seconds=2)
    expected = [WINNABLE] * (made + 1) + [UNWINNABLE] * 5 + [WINNABLE] * (len(win) - made + 1)
    assert analysis.verdicts == expected
    assert (analysis.losing_move, analysis.better_line) == (None, None)
    assert len(analysis.best_line) <= len(win)


def test_the_losing_move_is_counted_among_all_moves_played():
    opening, win, line = blunder()
    analysis = analyse(opening, [line[0], UNDO, *line], win, seconds=2)
    assert analysis.losing_move == len(line) - 1


def test_analysis_with_no_time_claims_only_what_it_was_told():
    opening, win, line = blunder()
    analysis = analyse(opening, line, win, seconds=0)
    assert analysis.verdicts == [WINNABLE] * (len(line) - 2) + [UNKNOWN] * 3
    assert (analysis.losing_move, analysis.best_line) == (None, win)


def test_analysis_refuses_an_undo_with_nothing_to_undo():
    with pytest.raises(IllegalMove):
        analyse(shipped("usk")[0], [UNDO], None, seconds=0)
