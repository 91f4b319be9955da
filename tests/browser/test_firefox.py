"""One short game in a second browser engine."""

import json

import pytest

from .firefox import running_firefox
from .positions import NEARLY_WON

pytestmark = pytest.mark.browser

START = """async (body) => {
  const {ensureSession, post} = await import("/static/shell/assets/api.js");
  await ensureSession();
  return post("/games", body);
}"""


@pytest.fixture
def firefox(tmp_path):
    with running_firefox(tmp_path) as firefox:
        yield firefox
        assert firefox.errors == []


def test_a_guest_picks_a_theme_wins_a_game_and_watches_its_replay(firefox, server):
    firefox.visit(server.url)
    background = "getComputedStyle(document.body).backgroundColor"
    assert firefox.read(background) == "rgb(244, 241, 234)"
    firefox.click("[data-opens=menu]")
    firefox.click("[value=dark] + span")
    firefox.click("h1")
    firefox.wait_for("body:not(:has(dialog[open]))")

    game = firefox.read(f"({START})({json.dumps(NEARLY_WON)})")
    firefox.visit(f"{server.url}/games/{game['id']}")
    firefox.wait_for(".board[aria-busy=false]")
    assert firefox.read(background) == "rgb(20, 23, 22)"

    firefox.drag("[data-card=KH]", "[data-pile=t3]")
    firefox.wait_for("#finish")
    firefox.type("u")
    firefox.wait_for("body:has(#finish[hidden]) .board[aria-busy=false]")
    firefox.type("16")
    firefox.click("#finish")
    firefox.wait_for("#result[data-status=won]")
    assert firefox.read("document.querySelector('[data-figure=moves]').textContent") == "11"

    firefox.visit(firefox.read("location.href"))
    firefox.wait_for(".replay .board[aria-busy=false]")
    assert firefox.read("document.querySelector('#scrubber').max") == "11"
