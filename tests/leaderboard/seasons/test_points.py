from fractions import Fraction

import pytest

from leaderboard.seasons.points import Place, wins_first


@pytest.mark.parametrize("field", [1, 2, 100_000])
def test_whatever_the_field_any_win_beats_any_other_game_and_no_progress_earns_nothing(field):
    last_win = wins_first(Place(field, field, True, Fraction(1), 21))
    near_miss = wins_first(Place(1, field, False, Fraction(51, 52), 21))
    one_card_up = wins_first(Place(1, field, False, Fraction(0), 1))
    assert wins_first(Place(1, field, True, Fraction(1), 21)) == 100
    assert last_win > near_miss > one_card_up > 0
    assert wins_first(Place(1, field, False, Fraction(0), 0)) == 0
