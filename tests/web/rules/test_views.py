import re

import pytest

from solitaire.engine import VARIANTS, deal, describe, traits
from solitaire.engine.cards import is_face_down
from solitaire.solver.deals.surveys import Survey
from solitaire.web.rules import views
from solitaire.web.shell.templatetags.wording import percent


@pytest.mark.long
def test_every_rules_page_is_whole(read):
    for variant in VARIANTS.values():
        page = read(f"/rules/{variant.id}")
        texts = [*describe(variant), *variant.notes, *variant.also_called, *traits(variant)[1:]]
        assert [text for text in texts if text not in page.text] == [], variant
        assert f"/rules/{variant.id}/lesson" in page.links
        assert f"/rules/{variant.rule_set_of}" in page.links or not variant.rule_set_of
        tops = [pile[-1] for pile in deal(variant, views.EXAMPLE_SEED).tableau if pile]
        shown = re.findall(r'data-card="(..)"', page.html)
        assert {card for card in tops if not is_face_down(card)} <= set(shown), variant


def test_a_page_leads_to_its_rule_sets_and_to_similar_games(read):
    links = read("/rules/golf-relaxed").links
    assert {"/rules/golf", "/rules/tripeaks", "/rules#golf"} <= set(links)
    assert "/rules/russian" in read("/rules/alaska").links


def test_a_game_without_proven_deals_says_so_and_promises_nothing(read, monkeypatch):
    for survey in None, Survey.of(1, 900, 99):
        monkeypatch.setattr(views, "winnable_share", lambda id, survey=survey: survey)
        page = read("/rules/british-canister")
        assert "Play a random deal" in page.text
        assert "may be impossible to win" in page.text
        assert not re.search("all winnable|data-graded|Play the daily", page.html)
    assert re.search("(?s)data-graded.*Play Usk.*all winnable", read("/rules/usk").html)


def test_another_rule_set_marks_what_differs(read):
    marked = re.findall(r"<li><mark>(.*?)</mark>", read("/rules/klondike-3").html)
    assert [point[:12] for point in marked] == ["Deal 3 cards", "Score 10 for"]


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
