"""The home page, and the pages of dailies, players, clubs, events and moderation."""

import re
from datetime import timedelta

import icalendar
import pytest
from django.core.cache import caches
from django.test import Client

from solitaire.accounts.models import Player
from solitaire.web.dailies import boards, sockets
from tests.support.contests import DAY, USK, give_up, sweep, win
from tests.support.deals import stock
from tests.support.fairplay import CONTEST, appoint
from tests.support.pseudo_language import CARRIER, latin_words, unmarked
from tests.support.pseudo_language import pseudo as in_pseudo
from tests.support.site import MARKUP, populate
from tests.support.tournaments import organise, play, repeat

TYPED = ["ada", "ben", "cy" * 15, "Friday Cup", "Europe/Berlin", MARKUP]
FROM_POPULATE = (
    *("home", "own deal", "day", "past day", "daily", "shortest", "preparing daily"),
    *("final daily", "about a daily", "clubs", "club", "invitation", "season", "player"),
)


def fetch(path, name=None, headers=None):
    """The page, or nothing if it is not for them."""
    client = Client(headers=headers)
    if name:
        client.force_login(Player.objects.get(username=name))
    response = client.get(path, follow=True)
    is_shown = response.status_code == 200 and response.resolver_match.url_name != "signin"
    return response.text if is_shown else ""


def main_of(page):
    return "".join(re.findall(r"(?s)</noscript>.*?</main>", page))


@pytest.mark.long
def test_every_word_is_marked(visitor, clock, settings, pseudo):
    settings.ALLOWED_HOSTS = ["localhost", "testserver"]
    site = populate()
    settings.FLAGS = True
    dee, eve = appoint(visitor().register("dee")), visitor().register("eve")
    found, unseen = {}, set()

    def read(*paths, by=(None, "dee", "eve")):
        for path in paths:
            pages = [main_of(fetch(path, name, pseudo)) for name in by]
            unseen.update([] if any(pages) else [path])
            words = unmarked("".join(pages), [*TYPED, "dee", "eve"])
            found.update(dict.fromkeys(words, path))

    read(*(site[name] for name in FROM_POPULATE), by=(None, "ada"))
    read(site["site season"], "/tournaments/new", by=("dee",))
    cup, series = organise(dee, dee, eve, starts_in=60, entry="public"), repeat(dee, count=4)
    dee.post("/me/following/eve")
    sweep()
    read(cup, f"{cup}/manage", series, f"{series}/manage", "/")
    clock.shift(60)
    play(eve, cup), play(dee, cup, resign_after=9), win(eve), give_up(dee, after=9)
    sweep()
    eve.post("/reviews", {"contest": CONTEST, "note": MARKUP})
    read(cup, f"{cup}/screen", f"{USK}?board=ranked", f"{USK}?following=true", "/moderation")
    cases = [case["id"] for case in dee.every("/cases")]
    for case in cases:
        dee.post(f"/cases/{case}/ruling", {"verdict": "cleared", "reason": MARKUP})
    clock.shift(timedelta(days=1))
    sweep()
    read(cup, USK, "/tournaments", "/friends", "/players/eve", f"/moderation/{cases[0]}")
    assert found == {}
    assert unseen == set()


@pytest.fixture
def lost(db, clock, ada):
    stock("usk")
    give_up(ada)
    sweep()


@pytest.mark.parametrize("large", [1, boards.LARGE])
def test_no_drawing_is_shared_between_languages(lost, ben, pseudo, monkeypatch, large):
    win(ben)
    sweep()
    monkeypatch.setattr(boards, "LARGE", large)
    boards._wins_on.cache_clear(), boards._cached_top.cache_clear()
    for path in USK, f"/dailies/{DAY}":
        caches["template_fragments"].clear()
        english = main_of(fetch(path))
        assert "cleared" in english
        assert unmarked(main_of(fetch(path, None, pseudo)), [*TYPED]) == []
        assert main_of(fetch(path)) == english


def test_rows_are_pushed_in_each_language_that_is_watched(lost, pseudo):
    def key_of(language):
        socket = sockets.PageSocket()
        socket.scope, socket.language = {"query_string": b""}, language
        return socket.open(day=DAY, variant="usk")[0]

    english, other = key_of("en"), key_of(CARRIER)
    news = sockets._changed_tops({english: 0, other: 0})
    assert news.keys() == {english, other}
    assert "0 cleared" in news[english].message["rows"]
    assert in_pseudo("0 cleared") in news[other].message["rows"]


def test_a_shared_result_is_in_its_players_language(lost, pseudo):
    (shared,) = re.findall(r'data-share="([^"]+)"', main_of(fetch(USK, "ada", pseudo)))
    assert latin_words(shared) == []


def test_a_calendar_app_is_given_its_subscribers_language(db, clock, ada, pseudo):
    (feed,) = re.findall(r'data-copy="http://\w+([^"]+)', fetch(repeat(ada), None, pseudo))
    entry = icalendar.Calendar.from_ical(fetch(feed)).walk("VEVENT")[0]
    assert entry["description"].startswith(in_pseudo("A solitaire tournament."))
