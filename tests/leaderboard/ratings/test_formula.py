import pytest

from leaderboard.ratings.formula import FIRST_RATING, PROVISIONAL_BELOW, Skill, after
from tests.support.ratings import after_wins, order_found


def test_simulated_players_are_put_in_order_by_thirty_duels_each():
    assert order_found() >= 0.9


def test_feeding_an_account_earns_little_and_leaves_it_provisional():
    fed, honest = (after_wins(count, fed=fed) for count, fed in ((100, True), (2, False)))
    assert FIRST_RATING < fed.rating < honest.rating
    assert fed.evidence < PROVISIONAL_BELOW


def test_a_hundred_throwaway_accounts_give_200_points_and_leave_it_provisional():
    farmer = after_wins(100, fed=False)
    assert farmer.rating == pytest.approx(FIRST_RATING + 200)
    assert farmer.evidence < PROVISIONAL_BELOW


def test_what_is_lost_to_a_newcomer_can_be_won_back_and_no_more():
    player = after_wins(100, fed=False)
    beaten, _ = after(player, Skill(), 0, newcomers=(False, True))
    assert beaten.rating < player.rating
    for _ in range(100):
        beaten, _ = after(beaten, Skill(), 1, newcomers=(False, True))
    assert beaten.rating == pytest.approx(player.rating)
