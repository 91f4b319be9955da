"""The example client, served from another origin, as its author and a player would use it."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from tests.support.server import ROOT

from .screens import SMALL_PHONE
from .visiting import button, press, sign_in


@pytest.fixture
def example():
    files = partial(SimpleHTTPRequestHandler, directory=ROOT / "examples")
    with ThreadingHTTPServer(("127.0.0.1", 0), files) as host:
        Thread(target=host.serve_forever, args=[0.01]).start()
        yield f"http://localhost:{host.server_port}/browser-client.html"
        host.shutdown()


def test_an_app_is_registered_allowed_played_and_revoked(new_page, server, example, axe):
    name = server.player().name
    account = sign_in(new_page(SMALL_PHONE), name, "/account/developers")
    account.get_by_text("Apps that you write").click()
    account.get_by_label("What it is called").fill("Pocket Patience")
    account.get_by_label("Redirect URIs").fill(example)
    button(account, "Add the app").click()
    client_id = account.locator("#own-apps code").inner_text()

    app = account.context.new_page()
    app.goto(example)
    app.get_by_label("Server").fill(server.url)
    app.get_by_label("Client id").fill(client_id)
    press(app, "Sign in")
    expect(app.get_by_role("heading", name="Allow Pocket Patience?")).to_be_visible()
    assert axe(app) == []
    press(app, "Allow")
    expect(app.get_by_role("status")).to_have_text(f"Signed in as {name}.")
    button(app, "New game").click()
    button(app, "deal").click()
    expect(app.get_by_role("status")).to_contain_text("Moves: 1.")

    account.goto("/account")
    assert axe(account) == []
    account.locator("#apps").get_by_role("button", name="Revoke").click()
    account.locator("#confirm [value=yes]").click()
    expect(account.locator("#apps")).to_have_count(0)
    expect(app.get_by_role("status")).to_have_text("You are signed out.")


def test_a_newcomer_can_allow_an_app_as_a_guest(new_page, server, example, axe):
    made = server.player().post("/apps", {"name": "Pocket", "redirect_uris": [example]})
    app = new_page(SMALL_PHONE)
    app.goto(example)
    app.get_by_label("Server").fill(server.url)
    app.get_by_label("Client id").fill(made["id"])
    press(app, "Sign in")
    assert axe(app) == []
    press(app, "Go on as a guest")
    press(app, "Allow")
    expect(app.get_by_role("status")).to_contain_text("Signed in as ")
