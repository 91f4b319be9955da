import doctest
from random import Random

import pytest

from solitaire.engine import VARIANTS, BadLayout, deal, from_layout
from solitaire.solver import samples
from solitaire.solver.samples import sample, sample_piles, sample_under
from tests.support.tables import PROVEN

KLONDIKE = deal(VARIANTS["klondike"], "1")


def test_the_examples_run():
    results = doctest.testmod(samples)
    assert results.attempted
    assert not results.failed


@pytest.mark.parametrize("variant", PROVEN.values(), ids=PROVEN)
def test_a_sample_is_a_whole_position_that_looks_the_same(variant):
    position = deal(variant, "1")
    drawn = sample(position, Random(1))
    assert drawn.visible() == position.visible()
    assert from_layout(variant, drawn.layout()) == drawn
    assert sample_piles(variant, position.visible(), Random(1)) == drawn


def test_a_sample_tells_nothing_of_where_the_cards_lie():
    other = sample(KLONDIKE, Random(1))
    assert other != KLONDIKE
    assert sample(other, Random(2)) == sample(KLONDIKE, Random(2))


def test_cards_that_were_seen_stay_where_they_are():
    by_card = sample(KLONDIKE, Random(1), KLONDIKE["t7"][:6])
    by_depth = sample_under(KLONDIKE, Random(1), [0] * 6 + [6])
    assert by_card == by_depth != KLONDIKE
    assert by_card.with_piles({"t7": KLONDIKE["t7"]}) == KLONDIKE


def test_a_face_up_card_cannot_be_unseen():
    with pytest.raises(ValueError, match=KLONDIKE["t1"][0]):
        sample(KLONDIKE, Random(1), KLONDIKE["t1"])


def test_a_remembered_card_stays_in_its_place():
    piles = KLONDIKE.visible() | {"s": list(KLONDIKE["s"])}
    drawn = sample_piles(KLONDIKE.variant, piles, Random(1))
    assert drawn["s"] == KLONDIKE["s"]
    assert drawn.tableau != KLONDIKE.tableau


def test_piles_keep_their_count_of_redeals():
    usk = deal(VARIANTS["usk"], "1")
    assert sample_piles(usk.variant, usk.visible(), Random(1), redeals_left=0).redeals_left == 0


def test_piles_that_are_not_a_whole_pack_are_refused():
    with pytest.raises(BadLayout, match="21 face-down cards, but 45 are missing"):
        sample_piles(KLONDIKE.variant, KLONDIKE.visible() | {"s": []}, Random(1))
