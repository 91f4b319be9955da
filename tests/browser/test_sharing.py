from pathlib import Path

import pytest
from playwright.sync_api import expect

from solitaire.client import Client
from tests.support.games import WIN, almost_won
from tests.support.tournaments import organise

from .screens import PHONE, fits_the_screen

pytestmark = pytest.mark.browser


def test_a_replay_downloads_and_plays_in_another_sites_frame(server, page, axe):
    player = server.guest()
    game = player.move(almost_won(player), *WIN)
    page.goto(f"/games/{game['id']}")
    expect(page.locator("#board")).to_have_attribute("aria-busy", "false")
    with Client(server.url, player.token) as client:
        for button, fetch in (
            ("GIF", client.animation),
            ("Picture", lambda g: client.picture(g, at=0)),
        ):
            with page.expect_download() as download:
                page.get_by_role("button", name=button).click()
            assert Path(download.value.path()).read_bytes() == fetch(game)
    page.get_by_role("button", name="Embed").click()
    expect(page.locator("#message")).to_contain_text("copied")
    markup = page.evaluate("navigator.clipboard.readText()")

    page.goto(f"/games/{game['id']}/embed")
    expect(page.locator("#board")).to_have_attribute("aria-busy", "false")
    assert axe(page) == []

    # A file is another origin, and one that may frame a loopback address.
    # Some blogs put a sandbox on what oEmbed gives them.
    for opening in "<iframe", '<iframe sandbox="allow-scripts"':
        (blog := server.folder / "blog.html").write_text(markup.replace("<iframe", opening))
        with page.expect_request("**/frames*") as frames:
            page.goto(blog.as_uri())
        assert "cookie" not in frames.value.all_headers()
        frame = page.frame_locator("iframe")
        expect(frame.locator("#board")).to_have_attribute("aria-busy", "false")
        frame.get_by_role("button", name="Play").click()
        expect(frame.get_by_role("slider")).to_have_value("2")
    page.set_viewport_size(PHONE)
    assert fits_the_screen(page)


def test_an_embedded_table_keeps_up_and_keeps_its_readers_place(server, page):
    first, *others, late = (server.player() for _ in range(6))
    path = organise(first, first, *others)
    page.set_viewport_size({"width": 320, "height": 160})
    page.route("**/embed", lambda route: route.continue_())  # which turns the cache off
    page.clock.install()
    page.goto(f"{path}/embed")
    table = page.get_by_role("group", name="The standings")
    table.evaluate("table => { table.focus(); table.scrollTo(0, 40) }")

    late.post(f"{path}/join")
    page.clock.fast_forward("01:00")
    expect(table).to_contain_text(late.name)
    expect(table).to_be_focused()
    expect(table).to_have_js_property("scrollTop", 40)
