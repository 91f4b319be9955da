import pytest

from solitaire.engine import (
    VARIANTS,
    BadDefinition,
    Play,
    Position,
    compile_variant,
    deal,
    describe,
    parse_moves,
)


def scores(variant, piles, moves, fact="score"):
    play, found = Play.start(Position.of(VARIANTS[variant], piles)), []
    for move in parse_moves(moves.split()):
        play = play.after(move)
        found.append(getattr(play, fact))
    return found


TABLE = {"t1": ["<9C>", "AH"], "t2": ["3S"], "t3": ["3C"], "w": ["KD", "2H", "2D", "AS"]}


def test_the_standard_score_counts_each_kind_of_move_and_undo_takes_it_back():
    moves = "t1-f w-f w-t2 t2-t3 w-f f3-t2 undo undo"
    assert scores("klondike", TABLE, moves) == [15, 25, 30, 30, 40, 25, 40, 30]


def test_passes_cost_points_down_to_nothing():
    piles = {"t1": ["<9C>", "AH"], "w": ["KD"]}
    assert scores("klondike", piles, "t1-f redeal undo") == [15, 0, 15]
    piles["t2"] = ["AS"]
    by_threes = scores("klondike-3", piles, "t1-f t2-f" + " redeal deal" * 4)
    assert by_threes[2::2] == [25, 25, 5, 0]


@pytest.mark.parametrize("variant", ["klondike-vegas", "klondike-vegas-3", "klondike-casino"])
def test_a_vegas_deal_costs_52_and_each_card_home_pays_5(variant):
    assert Play.start(deal(VARIANTS[variant], "1")).score == -52
    assert scores(variant, TABLE, "t1-f w-f w-t2 w-f f3-t3") == [-47, -42, -42, -37, -42]


def test_a_deal_ends_a_run_and_the_longest_is_the_score():
    piles = {
        "f1": ["5H"],
        "s": ["<JC>"],
        "t19": ["6C"],
        "t20": ["7C"],
        "t21": ["QC"],
        "t22": ["2C"],
    }
    moves = "t19-f t20-f deal t21-f undo undo undo"
    assert scores("tripeaks", piles, moves, "run") == [1, 2, 0, 1, 0, 2, 1]
    assert scores("tripeaks", piles, moves) == [1, 2, 2, 2, 2, 2, 1]


def test_scoring_is_a_label_that_the_rules_explain():
    klondike = VARIANTS["klondike"]
    assert "scoring" not in klondike.fields
    assert "costs 100" in describe(klondike)[-1]
    assert Play.start(deal(VARIANTS["golf"], "1")).score is None
    with pytest.raises(BadDefinition, match=r"scoring: .*one of these: standard, money, run"):
        compile_variant({"id": "x", "name": "X", **klondike.fields, "scoring": "golf"})
