import pytest

from solitaire.engine import VARIANTS, deal, parse_moves, replay
from solitaire.solver.deals.shipped import shipped_deals, winnable_share
from solitaire.solver.deals.surveys import Survey
from tests.support.tables import PROVEN


@pytest.mark.parametrize("id", PROVEN)
def test_every_game_ships_forty_deals_that_the_engine_wins(id):
    deals = shipped_deals(id)
    assert len({seed for seed, _ in deals}) == len(deals) >= 40
    for seed, line in deals:
        assert replay(deal(VARIANTS[id], seed), parse_moves(line)).won


@pytest.mark.parametrize("id", PROVEN)
def test_every_game_has_a_published_share(id):
    survey = winnable_share(id)
    assert survey.deals >= 100
    assert 0 < survey.low < survey.won / survey.deals <= survey.high <= 1


def test_the_bounds_for_klondike_draw_three_contain_blake_and_gents_figure():
    survey = winnable_share("klondike-3")
    assert survey.low < 0.819 < survey.high


@pytest.mark.parametrize("id", ["chess", "../data/usk", ""])
def test_an_unknown_game_ships_nothing(id):
    assert shipped_deals(id) == []
    assert winnable_share(id) is None


def test_unknown_deals_widen_the_bounds():
    assert Survey.of(50, 50, 0)[4:] == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert Survey.of(50, 0, 50)[4:] == pytest.approx((0.4038, 1), abs=1e-4)
