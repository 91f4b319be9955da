from leaderboard.ratings.skills import FIRST_RATING, PROVISIONAL_BELOW
from tests.support.ratings import after_wins, order_found


def test_simulated_players_are_put_in_order_by_thirty_duels_each():
    assert order_found() >= 0.9


def test_feeding_an_account_earns_little_and_leaves_it_provisional():
    fed, honest = (after_wins(count, fed=fed) for count, fed in ((100, True), (2, False)))
    assert FIRST_RATING < fed.rating < honest.rating
    assert fed.evidence < PROVISIONAL_BELOW
