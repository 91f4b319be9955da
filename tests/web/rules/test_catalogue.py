import re
from dataclasses import replace
from urllib.parse import urlencode
from xml.etree import ElementTree

from django.test import Client

from solitaire.engine import VARIANTS


def listed(read, name=None, **query):
    html = read(f"/rules?{urlencode(query)}", name).html
    return re.findall(r'class="cover" href="/rules/([\w-]+)"', html)


def test_every_game_is_listed_once_and_no_rule_set(read):
    games = listed(read)
    assert sorted(games) == sorted(id for id, each in VARIANTS.items() if not each.rule_set_of)
    assert games[:6] == [
        "ukrainian",
        "usk",
        "yukonic-plague",
        "queen-victoria",
        "lasker",
        "klondike",
    ]
    assert "Other games" not in read("/rules").text


def test_a_game_of_an_unknown_family_is_listed_too(read, monkeypatch):
    monkeypatch.setitem(VARIANTS, "new", replace(VARIANTS["golf"], id="new", family="unheard-of"))
    assert listed(read)[-1] == "new"
    assert "/rules#others" in read("/rules/new").links


def test_a_search_puts_the_game_that_is_meant_first(read):
    meant = {
        "Tri Peaks": "tripeaks",
        "40 thieves": "forty-thieves",
        "Idiot's Delight": "aces-up",
        "idiot’s": "aces-up",
        "free cell": "freecell",
        "draw 3": "klondike-3",
        "Ukrainian Wrap": "ukrainian-wrap",
        "spider solitaire": "spider",
        "classic solitaire": "klondike",
        "St. Hélèna": "forty-thieves",
        "fan": "fan",
    }
    assert {text: listed(read, q=text)[0] for text in meant} == meant
    assert listed(read, q="spider") == ["spider", "spiderette"]


def test_an_empty_result_leads_somewhere(read):
    for query, offered in ("q=pyramyd", "/rules/pyramid"), ("q=golf&decks=2", "/rules/golf"):
        page = read(f"/rules?{query}")
        assert "No game" in page.text
        assert {offered, "/rules"} <= set(page.links)
    assert "/rules" in read("/rules?q=<b>chess").links


def test_filters_follow_from_the_games_facts(read):
    some = {"golf", "freecell", "spider", "mrs-mop", "british-canister"}
    assert some & {*listed(read, decks="2")} == {"spider", "mrs-mop"}
    assert some & {*listed(read, decks="1", hidden="none")} == {"freecell", "british-canister"}
    assert {"golf", "ukrainian"} <= {*listed(read, length="short")}
    assert {"freecell", "british-canister"} <= {*listed(read, length="medium")}
    assert {"spider", "forty-thieves"} <= {*listed(read, length="long")}


def test_a_bad_query_is_refused(read):
    for query in "decks=9", "q=%00", f"q={'a' * 101}":
        read(f"/rules?{query}", status=400)


def test_starred_games_come_first(read, guest, django_assert_max_num_queries):
    guest.call("PUT", "/me/starred/spider-1")
    assert listed(read, guest.name)[0] == "spider-1"
    assert 'aria-pressed="true"' in read("/rules/spider-1", guest.name).html
    assert 'aria-pressed="true"' not in read("/rules/spider-1").html
    with django_assert_max_num_queries(3):  # for the listed inventions, and at times the site
        read("/rules")


def test_each_picture_is_a_cached_file_that_is_loaded_when_it_is_needed(read):
    html = read("/rules").html
    assert "<rect" not in html
    assert html.count("/opening.svg") == html.count('loading="lazy"') > 0
    client = Client()
    for id in "klondike", "pyramid", "gold-mine":
        response = client.get(f"/rules/{id}/opening.svg")
        assert ElementTree.fromstring(response.content).find(".//{*}rect") is not None
    assert "public" in response["Cache-Control"]
    assert "Cookie" not in response.get("Vary", "")
    assert client.get("/rules/chess/opening.svg").status_code == 404
