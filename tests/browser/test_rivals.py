import pytest
from playwright.sync_api import expect

from tests.support.deals import known_deal
from tests.support.waiting import eventually

from .table import Table

pytestmark = pytest.mark.browser


def test_a_racer_sees_everyones_progress_and_the_seal_lifts_at_the_end(
    server, table, new_page, axe, console_errors
):
    server.stock("ukrainian")
    rival = server.guest()
    race = f"/races/{rival.post('/races', {'variant': 'ukrainian', 'seconds': 600})['id']}"
    table.api("POST", f"{race}/join", {})
    rival.post(f"{race}/start")
    table.open(eventually(lambda: table.api("GET", race)["game"]))
    expect(table.button("Hint")).to_have_count(0)
    expect(table.figure("left")).to_be_visible()

    line = known_deal("ukrainian").line
    table.tap(line[0])
    rival.move({"id": rival.get(race)["game"]}, *line)
    expect(table.page.locator("#rivals .mine")).to_contain_text("0/52 · 1 move")
    expect(table.page.locator("#rivals li").first).to_contain_text(f"{rival.name}won")
    assert axe(table.page) == []

    stranger = Table(new_page())
    stranger.page.goto(f"/games/{table.id}")
    expect(stranger.page.get_by_role("heading")).to_have_text("This game is sealed")
    console_errors[:] = [error for error in console_errors if "403" not in error]

    table.send("resign")
    expect(table.page.get_by_role("link", name="Standings")).to_have_attribute("href", race)
    eventually(lambda: rival.get(race)["status"] == "final")
    stranger.open(table.id).button("Compare").click()
    stranger.page.get_by_role("link", name=rival.name).click()
    expect(stranger.page.get_by_role("region", name=f"Game 2, by {rival.name}")).to_be_visible()
