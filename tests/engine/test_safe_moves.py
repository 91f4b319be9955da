from dataclasses import replace

import pytest

from solitaire.engine import apply, is_stuck
from solitaire.engine.dead_ends import is_dead
from solitaire.engine.safe_moves import safe_moves
from solitaire.solver import Budget, Verdict, solve
from tests.support.small_games import EVERY_GAME, SAMPLE, fewest_moves, narrowed, small_ending
from tests.support.tables import table, up_to

BLACK_FOURS = {"f1": up_to("4C"), "f4": up_to("4S"), "f3": up_to("4H")}


@pytest.mark.parametrize(
    ("game", "piles", "safe"),
    [
        ("freecell", {"t1": "AH", "c1": "AS", "t2": "2C"}, {"t1-f", "c1-f"}),
        ("freecell", {"t1": "2H", "f3": "AH"}, {"t1-f"}),
        ("yukon", {"t1": "2H", "f3": "AH"}, set()),  # an Ace may carry a group onto it
        ("freecell", {"t1": "5H", **BLACK_FOURS}, {"t1-f"}),
        ("freecell", {"t1": "5H", **BLACK_FOURS, "f4": up_to("3S")}, set()),
        ("klondike", {"t1": "5H", **BLACK_FOURS, "f2": up_to("2D")}, set()),
        ("klondike", {"t1": "5H", **BLACK_FOURS, "f2": up_to("3D")}, {"t1-f"}),
        ("klondike", {"w": "AH"}, {"w-f"}),
        ("klondike-3", {"w": "AH"}, set()),
        ("russian", {"t1": "5H", "f3": up_to("4H")}, {"t1-f"}),
        ("queen-victoria", {"t1": "2H", "f3": "AH"}, set()),
        ("queen-victoria", {"t1": "2H", "f3": "AH", "f7": "AH"}, {"t1-f"}),
        ("lasker", {"t1": "AH"}, set()),
        ("lasker", {"t1": "8H", "t2": "7S", "f3": "7H"}, {"t1-f"}),
        ("usk", {"t1": "AH"}, {"t1-f"}),
        ("usk-relaxed", {"t1": "AH"}, set()),
        ("spider", {"t1": "AH"}, set()),
        ("klondike-casino", {"t1": "AH", "w": "AS"}, {"t1-f", "w-f"}),
        ("cruel", {"t1": "2H", "f3": "AH"}, set()),  # it would change the next redeal
        ("congress", {"t1": "AH", "w": "5D"}, set()),  # it keeps a place for a better card
        ("congress", {"t1": "AH"}, {"t1-f"}),
        ("sir-tommy", {"t1": "AH"}, set()),
        ("golf", {"t1": "2H", "f1": "AH"}, set()),
    ],
)
def test_a_card_is_safe_when_no_other_could_need_it(game, piles, safe):
    assert set(map(str, safe_moves(table(game, **piles)))) == safe


def test_once_the_redeal_is_spent_it_holds_no_card_back():
    assert safe_moves(replace(table("usk-relaxed", t1="AH"), redeals_left=0))


def has_safe_moves(variant):
    """Where piles wrap and cards come back from the foundations, any card could be needed."""
    return variant.definition.clears == "card_by_card" and not (
        variant.definition.wraps and variant.definition.takes_back
    )


@pytest.mark.long
@pytest.mark.parametrize("variant", list(filter(has_safe_moves, EVERY_GAME)), ids=lambda v: v.id)
def test_a_safe_move_never_loses_a_game_that_could_be_won(variant):
    tried = 0
    for seed in range(60):
        position = small_ending(narrowed(variant, 2 + seed % 3), seed, 10 + seed % 11)
        for move in safe_moves(position):
            tried += 1
            if solve(apply(position, move), Budget(positions=10**4)).verdict is Verdict.UNWINNABLE:
                verdict = solve(position, Budget(positions=10**4)).verdict
                assert verdict is not Verdict.WINNABLE, (position.layout(), move)
    assert tried


@pytest.mark.long
@pytest.mark.parametrize("variant", SAMPLE, ids=lambda v: v.id)
def test_by_a_search_of_every_move_no_safe_move_loses_and_no_dead_game_is_won(variant):
    for seed in range(12):
        position = small_ending(narrowed(variant, 2 + seed % 2), seed, 6 + seed % 3)
        wins = fewest_moves(position, limit=10**5) is not None
        assert not (wins and (is_stuck(position) or is_dead(position, 0))), position.layout()
        for move in safe_moves(position)[:1] if wins else ():
            assert fewest_moves(apply(position, move), limit=10**5) is not None, position.layout()
