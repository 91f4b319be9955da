import pytest

from tests.support.tables import (
    FIRST_TWENTY,
    after,
    allows,
    listed,
    refusal,
    run,
    shows,
    table,
    up_to,
)

UKRAINIANS = ["ukrainian", "ukrainian-wrap"]
SPIDERS = ["spider", "spider-2", "spider-1"]
ON_TOP = ["ukrainian-classic", *SPIDERS]
BY_RUN = UKRAINIANS + ON_TOP
LASKERS = ["lasker", "lasker-classic"]
BY_CARD = [game for game in FIRST_TWENTY if game not in BY_RUN]
FROM_ACE = [game for game in BY_CARD if game not in LASKERS]


def games(ids):
    return pytest.mark.parametrize("game", ids)


@games(BY_CARD)
def test_the_foundations_hold_clubs_diamonds_hearts_and_spades(game):
    position = after(table(game, t1="AD AS AC AH"), "t1-f t1-f t1-f t1-f")
    assert position.foundations[:4] == (("AC",), ("AD",), ("AH",), ("AS",))
    assert position.cleared == 4


@games(FROM_ACE)
def test_they_build_up_in_suit_from_ace_to_king(game):
    position = table(game, t1=run("H"), t2="2S", t3="3H")
    assert not allows(position, "t2-f")
    assert not allows(after(position, "t1-f"), "t2-f")
    assert not allows(after(position, "t1-f"), "t3-f")
    assert shows(after(position, "t1-f " * 13), "f3") == up_to("KH")


@games(BY_CARD)
def test_cards_go_one_at_a_time_and_only_from_the_top(game):
    position = table(game, t1="2H AH", t2="AS 5D", f1="AC")
    assert not allows(position, "t1-fx2")
    assert not allows(position, "t2-f")


@games(FIRST_TWENTY)
def test_a_card_comes_back_only_in_klondike(game):
    position = table(game, f2=up_to("5D"), t1="6S", t2="6D")
    assert (allows(position, "f2-t1") or allows(position, "f2-t2")) == game.startswith("klondike")


def test_of_two_foundations_the_lower_numbered_takes_the_card():
    position = after(table("queen-victoria", t1="3H 2H 2H AH AH"), "t1-f7 t1-f t1-f")
    assert (shows(position, "f3"), shows(position, "f7")) == ("AH 2H", "AH")
    position = after(position, "t1-f t1-f")
    assert (shows(position, "f3"), shows(position, "f7")) == ("AH 2H 3H", "AH 2H")


@games(LASKERS)
def test_any_top_card_may_set_the_base_rank_of_all_four(game):
    position = table(game, t1="QH", t2="QS", t3="AC")
    assert listed(position) >= {"t1-f", "t2-f", "t3-f"}
    position = after(position, "t1-f")
    assert allows(position, "t2-f")
    assert refusal(position, "t3-f").endswith("they build up in suit from the Queen")


@games(LASKERS)
def test_those_foundations_wrap_from_king_to_ace(game):
    assert shows(after(table(game, t1="2H AH KH QH"), "t1-f " * 4), "f3") == "QH KH AH 2H"


@games(LASKERS)
def test_tableau_moves_need_no_base_rank(game):
    assert after(table(game, t1="5H", t2="6H"), "t1-t2").base_rank is None


@games(BY_RUN)
def test_where_runs_are_removed_no_card_goes_alone(game):
    assert refusal(table(game, t1="AC"), "t1-f").startswith("No card goes to a foundation alone")


@games(BY_RUN)
def test_a_whole_run_leaves_by_itself_and_is_listed_ace_first(game):
    position = after(table(game, t1=f"<5C> {run('C', 'K', '3')}", t2="2C AC"), "t2-t1x2")
    assert (shows(position, "t1"), shows(position, "f1")) == ("5C", up_to("KC"))


@games(BY_RUN)
def test_a_run_with_a_face_down_card_stays(game):
    assert after(table(game, t1=f"<KC> {run('C', 'Q', '2')}", t2="AC"), "t2-t1").cleared == 0


@games(SPIDERS[:2])
def test_a_run_of_mixed_suits_stays(game):
    assert after(table(game, t1=run("C", "K", "2"), t2="AH"), "t2-t1").cleared == 0


@games(UKRAINIANS)
def test_a_run_goes_wherever_it_lies_and_the_cards_on_it_close_down(game):
    position = after(table(game, t1=f"4D {run('H', 'K', '2')}", t2="AH 9S 2C"), "t2-t1x3")
    assert (shows(position, "t1"), shows(position, "f3")) == ("4D 9S 2C", up_to("KH"))


@games(UKRAINIANS)
def test_one_removal_can_complete_another(game):
    t1, t2 = f"{run('S', 'K', '7')} {run('H', 'K', '2')}", f"AH {run('S', '6')}"
    position = after(table(game, t1=t1, t2=t2), "t2-t1x7")
    assert (position["t1"], position.cleared) == ((), 26)


def test_a_wrapped_run_of_thirteen_is_not_removed():
    position = table("ukrainian-wrap", t1=run("H", "6"), t2=run("H", "K", "7"))
    assert after(position, "t2-t1x7").cleared == 0


def test_a_classic_run_waits_until_its_ace_is_on_top():
    position = table("ukrainian-classic", t1=run("H", "K", "2"), t2="AH 9S", t3="TS")
    assert after(position, "t2-t1x2").cleared == 0
    assert shows(after(position, "t2-t1x2 t1-t3"), "f3") == up_to("KH")


@games(SPIDERS)
def test_a_spider_run_can_go_from_the_pile_that_a_move_leaves(game):
    position = table(game, t1=f"{run('C')} 9C", t2="TC")
    assert after(position, "t1-t2").cleared == 13


@games(SPIDERS[:2])
def test_a_spider_run_takes_the_first_empty_foundation(game):
    position = table(game, t1=run("H", "K", "2"), t2="AH", f1=up_to("KC"))
    assert shows(after(position, "t2-t1"), "f2") == up_to("KH")
