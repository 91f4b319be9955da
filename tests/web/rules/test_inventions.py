"""An invented game on its own page, and on every page that names a game."""

import re

import pytest
from django.test import Client

from games.variants.models import Invention
from leaderboard.dailies.days import schedule_dailies
from solitaire.engine import custom_variant, definition_of
from tests.support.contests import sweep
from tests.support.inventions import (
    EASY,
    HOPELESS,
    invent,
    review_all,
    shorten_reviews,
    winning_line,
)
from tests.support.site import MARKUP
from tests.web.editor.test_views import state
from tests.web.test_game_picker import picker


@pytest.fixture(autouse=True)
def short_reviews(monkeypatch):
    shorten_reviews(monkeypatch)


def test_its_page_shows_the_review_and_then_offers_contests(read, ada):
    origin = invent(ada, EASY | {"cells": 9}, "Nine cells")["id"]
    id = invent(ada, based_on=origin)["id"]
    page = read(f"/rules/{id}")
    assert "Invented by ada , from Nine cells" in page.text
    assert "The review has found 0 so far" in page.text
    assert "data-poll" in page.html
    assert f"/races?variant={id}" not in page.links

    review_all()
    page = read(f"/rules/{id}")
    assert "This game Nine cells Deals that can be won 100% 70% to 100% 100%" in page.text
    assert "data-poll" not in page.html
    assert {f"/rules/{id}/change", f"/rules/{id}/lesson", f"/rules/{origin}"} <= set(page.links)
    for path in f"/races?variant={id}", f"/tournaments/new?variant={id}":
        assert path in page.links
    assert picker(read(f"/races?variant={id}"))[1] == [id]
    assert picker(read(f"/tournaments/new?variant={id}", "ada"))[1] == [id]
    assert state(read(f"/rules/{id}/change"))["definition"] == {
        name: value for name, value in definition_of(custom_variant(EASY)).items() if value
    }


def test_the_tournament_form_knows_which_have_numbered_deals(read, ada, ben):
    numbered, plain = (invent(ada, EASY | {"microsoft_deals": on})["id"] for on in (True, False))
    review_all()
    for query, name in ("", "ada"), (f"?variant={numbered}", "ben"):
        html = read(f"/tournaments/new{query}", name).html
        ids = re.search(r'data-numbered="(.*?)"', html)[1].split()
        assert {"freecell", numbered, plain}.intersection(ids) == {"freecell", numbered}


def test_a_hopeless_game_says_why_it_has_no_contests(read, ada):
    id = invent(ada, HOPELESS)["id"]
    review_all()
    assert "The review found 0, so this game has none" in read(f"/rules/{id}").text
    assert "has no contests" in read(f"/races?variant={id}", status=400).text
    assert id not in picker(read("/races", "ada"))[0]
    assert "no duels or ratings" in read(f"/ratings/{id}", status=404).text


def test_only_its_author_is_offered_it_until_the_host_lists_it(read, ada, ben):
    id = invent(ada)["id"]
    lists = "/", "/own-deal", "/races", "/rules", "/rules?q=eight+cells", "/games"
    assert [path for path in lists if id in read(path, "ben").html] == []
    assert f"/rules/{id}" in read("/games", "ada").links
    assert id in picker(read("/own-deal", "ada"))[0]
    assert "noindex" in read(f"/rules/{id}").html

    Invention.objects.update(listed=True)
    for path in (
        "/rules",
        "/rules?q=eight+cells",
        "/rules?q=eigth+cells",
        "/rules?decks=1&length=medium",
    ):
        assert f"/rules/{id}" in read(path).links, path
    assert id in picker(read("/own-deal", "ben"))[0]
    assert "noindex" not in read(f"/rules/{id}").html


def test_every_page_takes_its_id_and_keeps_its_name_as_text(read, clock, ada, ben):
    id = invent(ada, name=MARKUP)["id"]
    review_all()
    Invention.objects.update(listed=True, has_daily=True)
    schedule_dailies()
    won = ada.post("/games", {"variant": id, "difficulty": "hard"})
    ada.move(won, *winning_line(won))
    ada.call("PUT", f"/me/starred/{id}")
    answer = ben.post(f"/games/{won['id']}/challenge")
    ben.move(answer, "resign")
    terms = {"name": "Cup", "ends_at": "2030-03-15T12:00:00Z", "starts_at": "2030-03-15T11:00:00Z"}
    cup = ada.post("/tournaments", terms | {"rounds": [{"variant": id}]})
    sweep()
    for path in (
        *("/", "/games", f"/games?variant={id}", "/rules", "/players/ada", "/races"),
        *(f"/rules/{id}{page}" for page in ("", "/lesson", "/change?cells=2")),
        *(f"/games/{won['id']}{page}" for page in ("", "/challenge")),
        f"/games/{ada.new_game(id)['id']}",
        f"/compare?a={won['id']}&b={answer['id']}",
        f"/races/{ada.post('/races', {'variant': id})['id']}",
        *(f"/tournaments/{cup['id']}{page}" for page in ("", "/manage")),
        *("/dailies/today", f"/dailies/today/{id}"),
    ):
        page = read(path, "ada")
        assert MARKUP in page.text, path
        assert MARKUP not in page.html, path
    assert id not in picker(read("/duels", "ada"))[0]
    for path in f"/rules/{id}/opening.svg", f"/games/{won['id']}/embed":
        response = Client().get(path)
        assert (response.status_code, MARKUP in response.text) == (200, False), path
