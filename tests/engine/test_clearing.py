"""The ways of clearing cards other than suit by suit, each with the reason for its refusals."""

from dataclasses import replace

import pytest

from solitaire.engine import (
    VARIANTS,
    BadLayout,
    Play,
    check,
    deal,
    finishing_moves,
    from_layout,
    is_stuck,
    parse_move,
)
from tests.support.tables import after, listed, shows, table


@pytest.mark.parametrize(
    ("game", "piles", "move", "code", "text"),
    [
        ("pyramid", {"t22": "6C", "t23": "8H"}, "t22+t23", "not_a_pair", "do not add up to 13"),
        ("pyramid", {"t16": "6C", "t22": "7H"}, "t16+t22", "covered", "no other lies on it"),
        ("pyramid", {"t22": "6C"}, "t22-f", "needs_a_pair", "6C leaves only as one of a pair"),
        ("pyramid", {"t22": "6C", "f1": "7H"}, "t22+f1", "stays_home", "never come back"),
        ("tuts-tomb", {"t22": "6C", "s": "<7H>"}, "t22+s", "stock_is_closed", "only by a deal"),
        ("monte-carlo", {"t5": "6C", "t6": "6H"}, "t5+t6", "not_touching", "do not touch"),
        ("usk", {"t1": "6C", "t2": "7H"}, "t1+t2", "no_pairs", "Usk is not played in pairs"),
        ("golf", {"t1": "AC", "f1": "KH"}, "t1-f", "wrong_rank", "are not neighbours"),
        ("tripeaks", {"t10": "<2C>", "t19": "9H", "f1": "3H"}, "t10-f", "covered", "no other"),
        ("aces-up", {"t1": "AC", "t2": "KC"}, "t1-f", "not_outranked", "a higher card of its suit"),
        ("gaps", {"t1": "5H", "t9": "7H"}, "t9-t2", "gap_needs_next", "only 6H can"),
        ("gaps", {"t1": "KH", "t9": "7H"}, "t9-t2", "gap_is_blocked", "after a King"),
        ("calculation", {"w": "4H", "f2": "2D"}, "w-f", "name_a_foundation", "which foundation"),
        ("calculation", {"w": "3H", "f2": "2D"}, "w-f2", "not_next_home", "next rank is 4"),
        ("calculation", {"t1": "3H"}, "t1-t2", "stays_in_pile", "never move"),
        ("calculation", {"s": "<3H>"}, "deal", "never_dealt", "not dealt"),
        ("canfield", {"t1": "9S 8H 7S", "t2": "9C"}, "t1-t2x2", "card_or_pile", "whole pile"),
        ("shamrocks", {"t1": "8H", "t2": "2C 5D 9C"}, "t1-t2", "pile_is_full", "at most 3"),
        ("penguin", {"t1": "KH", "f1": "7C"}, "t1-t2", "space_needs_last_rank", "the 6 of"),
        ("klondike-vegas", {"w": "5H"}, "redeal", "no_pass_left", "the last pass"),
    ],
)
def test_a_refusal_has_a_code_and_names_its_rule(game, piles, move, code, text):
    reason = check(table(game, **piles), parse_move(move))
    assert reason.code == code
    assert text in str(reason)


def test_a_pair_goes_home_in_the_order_written_and_an_open_stock_shows_its_next_card():
    position = after(table("pyramid", t1="AC", w="6C", s="<2D> 7H"), "s+w")
    assert (shows(position, "f1"), shows(position, "s")) == ("6C 7H", "2D")


def test_a_foundations_number_counts_only_where_foundations_are_named():
    usual = Play.start(table("usk", t1="AS")).after(parse_move("t1-f1"))
    assert (str(usual.step.move), shows(usual.position, "f4")) == ("t1-f", "AS")
    named = table("calculation", t1="4H", f1="AC 2C 3C", f2="2D", f4="4S")
    assert listed(named) == {"t1-f1", "t1-f2"}
    assert shows(after(named, "t1-f2"), "f2") == "2D 4H"


def test_passes_are_counted_down_and_unlimited_redeals_are_not():
    casino = replace(table("klondike-casino", t1="KS", w="5H"), redeals_left=1)
    assert deal(VARIANTS["klondike-casino"], "1").redeals_left == 2
    assert "redeal" not in listed(after(casino, "redeal deal"))
    assert "redeal" in listed(after(table("cruel", t1="5H", t2="9C"), "redeal " * 12))


def test_a_redeal_that_changes_nothing_does_not_keep_a_game_alive():
    assert is_stuck(table("cruel", t1="5H 9C"))
    assert not is_stuck(table("cruel", t1="5H", t2="9C"))


def test_in_rows_any_move_to_a_gap_keeps_a_game_alive():
    assert not is_stuck(table("gaps", t1="2H"))


def test_pyramid_is_stuck_only_if_no_pair_can_come_up():
    assert is_stuck(table("pyramid", t1="AC", s="<5D> <4H> 3H"))
    assert not is_stuck(table("pyramid", t1="AC", s="<5D> <8H> 3H"))


def test_no_finish_is_offered_where_the_order_of_clearing_is_the_game():
    assert finishing_moves(table("golf", t1="3C 2C", f1="AH")) is None


@pytest.mark.parametrize(
    ("game", "source", "target", "message"),
    [
        ("pyramid", "t2", "t1", "t1 has 2 cards, but holds at most 1"),
        ("gaps", "f1", "f2", "f1 must hold AC and nothing else"),
        ("calculation", "f3", "f2", "f2 must hold cards in the order 2 4 6 8 T Q A"),
    ],
)
def test_a_layout_that_the_rules_cannot_reach_is_refused(game, source, target, message):
    layout = deal(VARIANTS[game], "1").layout()
    layout[target].append(layout[source].pop())
    with pytest.raises(BadLayout, match=message):
        from_layout(VARIANTS[game], layout)
