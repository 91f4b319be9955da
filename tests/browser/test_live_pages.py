"""What pages do in the browser as they are drawn again: local times, and what was typed."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.support.deals import known_deal
from tests.support.tournaments import organise, play
from tests.support.waiting import eventually

from .screens import SMALL_PHONE, fits_the_screen
from .visiting import button, sign_in

pytestmark = pytest.mark.browser

ZONE = "America/Los_Angeles"


def shown(moment):
    return f"{moment.astimezone(ZoneInfo(ZONE)):%H:%M}"


def test_the_next_deal_and_the_streaks_deadline_are_in_the_viewers_zone(new_page, server):
    server.stock("usk")
    player = server.player()
    daily = player.get("/dailies/today/usk")
    game = player.post(f"/dailies/{daily['day']}/usk/attempt")
    player.move(game, *known_deal("usk").line)
    eventually(lambda: player.get(f"/players/{player.name}")["streak"]["current"])

    page = sign_in(new_page(SMALL_PHONE, timezone_id=ZONE), player.name)
    deadline = datetime.fromisoformat(game["started_at"]) + timedelta(hours=49)
    page.locator("#dailies header a").last.click()
    expect(page.locator("main time[data-local]").first).to_contain_text(
        shown(datetime.fromisoformat(daily["closes_at"]))
    )
    assert "UTC" not in page.locator("main").inner_text()
    assert fits_the_screen(page)
    page.goto(f"/players/{player.name}")
    expect(page.get_by_text("To keep your streak")).to_contain_text(shown(deadline))


def test_ruling_on_one_case_keeps_the_reason_typed_into_another(new_page, server):
    organiser, *suspects = (server.player() for _ in range(3))
    cup = organise(
        organiser, *suspects, rounds=[{"variant": "usk", "seed": known_deal("usk").seed}]
    )
    for suspect in suspects:
        play(suspect, cup)
    for suspect in suspects:
        report = {"contest": f"{cup[1:]}/rounds/1", "player": suspect.name}
        eventually(lambda report=report: organiser.request("POST", "/reports", report).is_success)

    page = sign_in(new_page(SMALL_PHONE), organiser.name, f"/moderation?event={cup[1:]}")
    reasons = page.get_by_label("Reason")
    reasons.first.fill("Still typing")
    reasons.last.fill("Done with this one")
    button(page, "Disqualify").click()
    expect(reasons).to_have_count(1)
    expect(reasons).to_have_value("Still typing")
    expect(page.get_by_role("link", name="Open (1)")).to_be_visible()
