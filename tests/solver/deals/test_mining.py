import re

import pytest

from solitaire.engine import VARIANTS, deal, replay
from solitaire.solver.deals.mining import mine


@pytest.mark.long
def test_a_mined_seed_is_fresh_and_comes_with_a_win():
    variant = VARIANTS["usk"]
    first, second = (mine(variant, seconds=60, shorten_seconds=0.05) for _ in range(2))
    assert re.fullmatch("[0-9a-f]{32}", first.seed)
    assert first.seed != second.seed
    assert replay(deal(variant, first.seed), first.line).won


def test_mining_gives_up_when_its_time_is_over():
    assert mine(VARIANTS["lasker"], seconds=0) is None
