import json
import re
from urllib.parse import parse_qs, urlsplit

import pytest

from solitaire.engine import VARIANTS, definition_of


def state(page):
    return json.loads(re.search(r'<script id="state"[^>]*>(.*?)</script>', page.html)[1])


def about(page, name):
    return re.search(rf'(?s)id="about-{name}" data-live>(.*?)</div>', page.html)[1]


def test_it_starts_from_a_games_rules_page(read):
    assert "/rules/klondike/change" in read("/rules/klondike").links
    page = read("/rules/klondike/change")
    assert state(page)["definition"] == definition_of(VARIANTS["klondike"])
    assert "These are the rules of Klondike" in page.text
    assert page.text.index("Passes") < page.text.index("More rules") < page.text.index("Decks")


def test_the_deal_and_the_prose_follow_the_edits(read):
    page = read("/rules/freecell/change?piles=10&cells=1&builds=any_card")
    assert state(page)["definition"]["tableau"] == [6, 6] + [5] * 8
    assert page.html.count('class="slot"') == 1 + 4
    assert re.search("<li><mark>[^<]*10 tableau piles", page.html)
    assert "Changed to fit: A run moves at once" in about(page, "builds")
    assert "needs a waste" in about(page, "draw")
    assert "These are the rules of" not in page.text


def test_the_number_of_piles_shows_however_many_there_are(read):
    assert state(read("/rules/gaps/change"))["fields"]["piles"]["text"] == "52"


def test_it_says_which_game_the_rules_are_and_plays_that(read):
    page = read("/rules/klondike/change?draw=3")
    assert "/rules/klondike-3" in page.links
    assert 'name="variant" value="klondike-3"' in page.html


@pytest.mark.parametrize(
    ("query", "control"),
    [
        ("builds=alternate_colours", "builds"),
        ("tableau=99+99", "tableau"),
        ("tableau=", "tableau"),
        ("face_down=<b>x</b>", "face_down"),
        (f"reserve={'9' * 5000}", "reserve"),
        ("piles=%00", "piles"),
    ],
    ids=lambda value: value[:20],
)
def test_a_refusal_shows_at_its_control(read, query, control):
    page = read(f"/rules/spider/change?{query}&unknown=1")
    assert 'role="alert"' in about(page, control)
    assert state(page)["definition"] is None
    assert "<b>x" not in page.html


def test_a_guest_is_led_to_register_and_back_to_their_edits(read, guest, ada):
    path = "/rules/klondike/change?piles=8&cells=1"
    [link] = [each for each in read(path, guest.name).links if each.startswith("/signup")]
    assert parse_qs(urlsplit(link).query)["next"] == [path]
    assert "Name your game" in read(link, "ada").text
