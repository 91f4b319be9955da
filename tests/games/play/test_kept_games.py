"""A game's row is kept between moves by REST, and that changes no answer."""

from datetime import timedelta

from tests.support.contests import USK, give_up, sweep
from tests.support.deals import known_deal, stock
from tests.support.games import BACK, THERE, almost_won
from tests.support.visitors import PASSWORD


def test_a_later_move_reads_only_its_token(committing, guest, django_assert_num_queries):
    game = guest.move(almost_won(guest), THERE)
    with django_assert_num_queries(2):
        assert guest.move(game, BACK)["seq"] == 2


def test_it_is_kept_for_its_owner_alone_and_shows_their_new_name(committing, guest, ben):
    game = guest.move(almost_won(guest), THERE)
    ben.move(game, BACK, status=403)
    guest.patch("/me", {"username": "ada", "password": PASSWORD})
    assert guest.move(game, BACK)["player"] == "ada"


def test_a_seal_that_is_lifted_in_mid_game_shows_at_once(committing, ada, clock, settings):
    settings.DAILY_VARIANTS, line = ["usk"], known_deal("usk").line
    stock("usk")
    give_up(ada)
    practice = ada.move(ada.post(f"{USK}/practice"), line[0])
    assert practice["sealed"]
    clock.shift(timedelta(days=1))
    sweep()
    assert not ada.move(practice, line[1])["sealed"]
