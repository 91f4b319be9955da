import re

from solitaire.engine import VARIANTS, deal
from solitaire.formats.terminal_drawing import draw
from tests.support.tables import FAMILY_HEADS


def test_each_family_is_drawn_with_its_whole_tableau_and_no_hidden_card():
    for variant in *FAMILY_HEADS, VARIANTS["tripeaks"], VARIANTS["black-hole"]:
        opening = deal(variant, "1")
        piles, drawing = opening.visible(), draw(opening)
        shown = set(re.findall("[A2-9TJQK][CDHS]", drawing))
        assert shown <= {card for cards in piles.values() for card in cards}, variant
        assert shown >= {card for name in variant.tableau_piles for card in piles[name] if card}
        assert "<" not in drawing


def test_a_pyramid_is_drawn_as_one():
    lines = draw(deal(VARIANTS["pyramid"], "1")).splitlines()
    names = [line for line in lines if line.lstrip().startswith("t")]
    assert names[:3] == [" " * 12 + "t1", " " * 10 + "t2  t3", " " * 8 + "t4  t5  t6"]
