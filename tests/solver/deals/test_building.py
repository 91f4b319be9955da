from itertools import pairwise
from random import Random
from statistics import fmean

import pytest

from solitaire.engine import VARIANTS, deal, from_layout, legal_moves, replay
from solitaire.engine.cards import count_face_down
from solitaire.solver.deals.building import build, is_rare
from solitaire.solver.deals.shipped import shipped_deals
from tests.support.tables import PROVEN

RARE = ["ukrainian", "ukrainian-wrap", "ukrainian-classic", "lasker"]


def shape(position):
    return [(len(pile), count_face_down(pile)) for pile in position.piles]


def pairs(position):
    takes = position.variant.takes
    return sum(b in takes.get(a, ()) for pile in position.tableau for a, b in pairwise(pile))


def test_only_games_that_are_seldom_winnable_are_built():
    assert [id for id, variant in PROVEN.items() if is_rare(variant)] == RARE


@pytest.mark.long
@pytest.mark.parametrize("id", RARE)
def test_a_built_deal_is_a_whole_opening_with_a_win(id):
    variant, rng = VARIANTS[id], Random(1)
    deals = [build(variant, rng) for _ in range(5)]
    assert len({each.opening for each in deals}) == 5
    for opening, line, _ in deals:
        assert from_layout(variant, opening.layout()) == opening
        assert shape(opening) == shape(deal(variant, "1"))
        assert replay(opening, line).won


@pytest.mark.long
@pytest.mark.parametrize("id", ["ukrainian", "lasker"])
def test_built_deals_open_like_dealt_ones(id):
    variant, rng = VARIANTS[id], Random(1)
    built = [build(variant, rng).opening for _ in range(30)]
    dealt = [deal(variant, seed) for seed, _ in shipped_deals(id)]
    for sign in (pairs, lambda position: len(legal_moves(position))):
        assert fmean(map(sign, built)) == pytest.approx(fmean(map(sign, dealt)), abs=0.9)
