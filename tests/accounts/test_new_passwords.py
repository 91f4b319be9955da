from contextlib import ExitStack

import pytest
from django.test import Client

from solitaire.accounts.socket_identity import identify, still_valid
from tests.support.visitors import PASSWORD, LocalVisitor

CHANGE = {"current_password": PASSWORD, "password": "another horse entirely"}


@pytest.mark.long
def test_a_new_password_closes_the_other_sockets_and_keeps_its_own(server):
    program, here, elsewhere = server.player(), server.visitor(), server.visitor()
    for browser in here, elsewhere:
        browser.client.get("/account", follow_redirects=True)
        browser.client.headers["X-CSRFToken"] = browser.client.cookies["csrftoken"]
        browser.post("/session", {"username": program.name, "password": PASSWORD})
        browser.client.headers["X-CSRFToken"] = browser.client.cookies["csrftoken"]

    def cookie(browser):
        return {"Cookie": f"sessionid={browser.client.cookies['sessionid']}"}

    with ExitStack() as sockets:
        own, other = (sockets.enter_context(b.socket("/me", cookie(b))) for b in (here, elsewhere))
        programs = sockets.enter_context(program.socket("/me"))
        stolen = cookie(here)
        here.patch("/me", CHANGE | {"revoke_tokens": True})
        assert (other.close_code(), programs.close_code()) == (4401, 4401)
        assert own.ask({"type": "ping"})["type"] == "pong"
    with server.visitor().socket("/me", stolen) as thiefs:
        assert thiefs.close_code() == 4401
    here.get("/me", 200)
    elsewhere.get("/me", 401)
    program.get("/me", 401)


@pytest.mark.parametrize(("asked", "status"), [({}, 401), ({"revoke_tokens": False}, 200)])
def test_other_tokens_are_revoked_unless_asked_not_to(ada, ben, stranger, asked, status):
    stranger.token = ada.post("/tokens", {}, 201)["token"]
    ada.patch("/me", CHANGE | asked)
    stranger.get("/me", status)
    ada.get("/me", 200)
    ben.get("/me", 200)


def test_a_refused_change_revokes_nothing(ada):
    ada.post("/tokens", {}, 201)
    ada.patch("/me", CHANGE | {"password": "short", "revoke_tokens": True}, 400)
    assert len(ada.every("/tokens")) == 2


def test_a_socket_lasts_as_long_as_the_session_that_opened_it(visitor):
    browser = visitor()
    browser.post("/session", {})
    key = browser.client.cookies["sessionid"].value
    browser.patch("/me", {"username": "cyd", "password": PASSWORD})
    browser.patch("/me", CHANGE)
    assert still_valid([key]) == {key}

    assert identify({"cookie": f"sessionid={key}"}) is None
    LocalVisitor(Client(HTTP_COOKIE=f"sessionid={key}")).get("/me", 401)

    browser.delete("/session")
    assert still_valid([key]) == set()


def test_a_new_password_replaces_the_recovery_code(ada, stranger):
    old = ada.post("/me/recovery", {"current_password": PASSWORD})["recovery_code"]
    new = ada.patch("/me", CHANGE)["recovery_code"]
    for code, status in (old, 401), (new, 200):
        stranger.post("/recovery", {"username": "ada", "code": code, "password": PASSWORD}, status)


@pytest.mark.parametrize(("given", "said"), [({}, "Give"), ({"current_password": "x"}, "is not")])
def test_a_wrong_present_password_is_told_from_a_missing_one(ada, given, said):
    assert said in ada.delete("/me", given, 403)["fields"]["current_password"]
