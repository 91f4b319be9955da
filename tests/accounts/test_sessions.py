from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session

from solitaire.accounts.socket_identity import identify, still_valid
from tests.support.server import Server
from tests.support.visitors import PASSWORD


@pytest.fixture
def browser(visitor, clock):
    browser = visitor()
    browser.name = browser.post("/session", {})["name"]
    return browser


def test_a_session_lasts_for_a_year_from_its_last_use(browser, clock):
    for _ in range(3):
        clock.shift(timedelta(days=300))
        assert browser.client.get("/").cookies["sessionid"]["max-age"] == 365 * 24 * 3600
    assert browser.get("/me")["name"] == browser.name
    clock.shift(timedelta(days=366))
    browser.get("/me", 401)


def test_a_session_is_written_once_a_day(browser, clock):
    clock.shift(timedelta(days=1))
    renewed = ["sessionid" in browser.request("GET", "/me").cookies for _ in range(2)]
    assert renewed == [True, False]


def test_a_socket_accepts_a_fallback_key_and_leaves_the_session_as_it_is(browser, settings):
    key = Session.objects.get().pk
    settings.SECRET_KEY, settings.SECRET_KEY_FALLBACKS = "new", [settings.SECRET_KEY]
    assert identify({"cookie": f"sessionid={key}"}).player.username == browser.name
    assert still_valid([key]) == {key}
    assert browser.get("/me")["name"] == browser.name


@pytest.mark.long
def test_one_start_with_a_fallback_key_keeps_even_those_who_are_away(tmp_path):
    with Server(tmp_path, SECRET_KEY="old") as server:
        browser = server.visitor()
        browser.client.get("/")
        csrf = {"X-CSRFToken": browser.client.cookies["csrftoken"]}
        guest = browser.request("POST", "/session", {}, csrf).json()
    server.environment |= {"SECRET_KEY": "new", "SECRET_KEY_FALLBACKS": "older,old"}
    server.manage("migrate")
    del server.environment["SECRET_KEY_FALLBACKS"]
    with server:
        assert browser.get("/me") == guest


@pytest.mark.parametrize("shown", ["-", "ben", "ben cyd"])
def test_a_page_acts_only_as_the_player_whom_it_shows(ada, visitor, shown):
    browser = visitor()
    browser.post("/session", {"username": "ada", "password": PASSWORD})
    for path in "/api/v1/session", "/api/v1/games", "/oauth/consent":
        refusal = browser.send("POST", path, '{"variant": "usk"}', {"Shown-Player": shown})
        assert (refusal.status_code, "signed in as ada" in refusal.text) == (403, True)
    assert ada.every("/me/games") == []
    assert browser.request("GET", "/me", None, {"Shown-Player": "- Ada"}).status_code == 200
