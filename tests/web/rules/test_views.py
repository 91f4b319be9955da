import re

import pytest

from solitaire.engine import VARIANTS, deal, describe
from solitaire.solver.deals.surveys import Survey
from solitaire.web.rules import views
from solitaire.web.shell.templatetags.wording import percent


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_a_rules_page_has_the_prose_the_notes_and_a_real_deal(read, variant):
    page = read(f"/rules/{variant.id}")
    assert all(text in page.text for text in [*describe(variant), *variant.notes])
    last_pile = deal(variant, views.EXAMPLE_SEED).visible()[variant.tableau_piles[-1]]
    face_up = [card for card in last_pile if card]
    assert re.findall(r'data-card="(..)"', page.html)[-len(face_up) :] == face_up
    assert f"/rules/{variant.id}" in read("/rules").links


def test_another_rule_set_marks_what_differs(read):
    marked = re.findall(r"<li><mark>(.*?)</mark>", read("/rules/klondike-3").html)
    assert [point[:12] for point in marked] == ["Deal 3 cards"]


def test_the_winnable_share_is_given_with_its_bounds(read, monkeypatch):
    monkeypatch.setattr(views, "winnable_share", lambda id: Survey.of(700, 200, 100))
    text = read("/rules/usk").text
    assert "67% to 82% of deals can be won 700 won 100 undecided 200 proven lost" in text


@pytest.mark.parametrize(
    ("share", "text"),
    [(0, "0%"), (0.00004, "0.004%"), (0.0000004, "0.00004%"), (0.5, "50%"), (0.9999, "99.9%")],
)
def test_a_share_is_never_rounded_to_never_or_always(share, text):
    assert percent(share) == text
