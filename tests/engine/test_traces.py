import pytest

from solitaire.engine import VARIANTS, apply, deal, from_layout, is_stuck, legal_moves, parse_move
from tests.support.shared import traces


def listed(position):
    return sorted(map(str, legal_moves(position)))


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_agrees_with_every_recorded_position(variant):
    recorded = traces(variant.id)
    assert recorded
    for trace in recorded:
        position = from_layout(variant, trace["layout"])
        if "seed" in trace:
            assert deal(variant, trace["seed"]) == position
        if "ms_deal" in trace:
            assert deal(variant, f"ms{trace['ms_deal']}") == position

        for step in trace["steps"]:
            assert listed(position) == sorted(step["legal"]), trace["source"]
            position = apply(position, parse_move(step["move"]))

        final = position.layout()
        if variant.id in ("spider", "spider-2", "spider-1"):  # their traces have no foundations
            final = {name: pile for name, pile in final.items() if name[0] != "f"}
        assert final == trace["final"]
        assert listed(position) == sorted(trace["final_legal"])
        assert (position.cleared, position.won) == (trace["cleared"], trace["won"])
        if "stuck" in trace:
            assert is_stuck(position) == trace["stuck"]
