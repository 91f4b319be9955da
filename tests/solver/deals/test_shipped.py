import re
from pathlib import Path

import pytest

from solitaire.engine import VARIANTS, deal, parse_moves, replay
from solitaire.solver.deals.shipped import shipped_deals, winnable_share
from solitaire.solver.deals.surveys import Survey
from tests.support.tables import PROVEN

DOCS = Path(__file__).parents[3] / "docs/solver.md"


def test_every_game_is_proven_but_the_one_that_is_almost_never_won():
    assert VARIANTS.keys() - PROVEN.keys() == {"british-canister"}


@pytest.mark.long
@pytest.mark.parametrize("id", PROVEN)
def test_every_game_ships_a_dozen_deals_that_the_engine_wins(id):
    deals = shipped_deals(id)
    assert len({seed for seed, _ in deals}) == len(deals) >= 12
    for seed, line in deals:
        assert replay(deal(VARIANTS[id], seed), parse_moves(line)).won


@pytest.mark.parametrize("id", PROVEN)
def test_every_game_has_a_published_share(id):
    survey = winnable_share(id)
    assert survey.deals >= 50
    assert 0 < survey.low < survey.won / survey.deals <= survey.high <= 1


def test_the_docs_show_each_survey_beside_a_published_share_that_it_contains():
    rows = re.findall(
        r"^\| `([\w-]+)` \| ([\d.]+) \| ([\d.]+) to ([\d.]+) \|", DOCS.read_text(), re.M
    )
    assert len(rows) > 20
    for id, published, low, high in rows:
        survey = winnable_share(id)
        assert (f"{100 * survey.low:.1f}", f"{100 * survey.high:.1f}") == (low, high), id
        assert survey.low <= float(published) / 100 <= survey.high + 1e-9, id


@pytest.mark.parametrize("id", ["chess", "../data/usk", ""])
def test_an_unknown_game_ships_nothing(id):
    assert shipped_deals(id) == []
    assert winnable_share(id) is None


def test_unknown_deals_widen_the_bounds():
    assert Survey.of(50, 50, 0)[4:] == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert Survey.of(50, 0, 50)[4:] == pytest.approx((0.4038, 1), abs=1e-4)
