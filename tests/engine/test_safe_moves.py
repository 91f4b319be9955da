from dataclasses import replace

import pytest

from solitaire.engine import VARIANTS, apply, is_stuck
from solitaire.engine.dead_ends import is_dead
from solitaire.engine.safe_moves import safe_moves
from solitaire.solver.search.dominance import Pruning
from tests.support.searches import searched
from tests.support.small_games import NEW_GAMES, SAMPLE, narrowed, small_ending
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


@pytest.mark.long
def test_a_safe_move_never_loses_a_game_that_could_be_won():
    tried = 0
    for variant in (*VARIANTS.values(), *NEW_GAMES):
        narrow = [narrowed(variant, piles) for piles in (2, 3, 4)]
        for seed in range(24):
            position = small_ending(narrow[seed % 3], seed, 10 + seed % 11)
            for move in safe_moves(position):
                tried += 1
                if searched(apply(position, move), Pruning.NONE, 1500) is False:
                    assert not searched(position, Pruning.NONE, 10**4), (position.layout(), move)
    assert tried > 500


@pytest.mark.long
def test_no_game_that_is_stuck_or_dead_can_be_won():
    endings = (small_ending(narrowed(each, 2), seed, 9) for each in SAMPLE for seed in range(25))
    lost = [position for position in endings if is_stuck(position) or is_dead(position, 0)]
    assert len(lost) > 50
    assert not any(searched(position, Pruning.NONE, 10**4) for position in lost)
