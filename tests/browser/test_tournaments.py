"""An organiser at a desk, a guest on a phone, and a projector."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.deals import known_deal

from .screens import PHONE
from .visiting import A_GAME, button, link, pick, press, sign_in

pytestmark = pytest.mark.browser


def test_a_tournament_is_set_up_entered_played_and_shown_live(new_page, server, axe):
    seed, line = known_deal("usk")
    desk = sign_in(new_page(timezone_id="Asia/Tokyo"), server.player().name, "/tournaments/new")
    desk.get_by_label("Name", exact=True).fill("Office Cup")
    button(desk, "Drop this round").click()
    for round in desk.locator("#rounds li").all():
        pick(round, "Usk")
        round.locator("summary").click()
        round.locator("textarea").fill(seed)
    assert axe(desk) == []
    press(desk, "Set it up")
    expect(desk.locator("#stage")).to_contain_text(re.compile("GMT\\+9|JST"))
    path = desk.url
    link(desk, "For a projector")

    phone = new_page(PHONE)
    phone.goto(path)
    press(phone, "Join as a guest")
    assert axe(phone) == []
    press(phone, "Play round 1: Usk")
    expect(phone).to_have_url(A_GAME)
    phone.evaluate(
        """async ([id, moves]) => {
            const script = document.querySelector("script[src$='dialogs.js']").src;
            const { request } = await import(new URL("api.js", script));
            await request("POST", `/api/v1/games/${id}/moves`, { moves });
        }""",
        [phone.url.rpartition("/")[2], list(line)],
    )
    expect(desk.locator("#standings tbody tr")).to_contain_text(
        f"1 {len(line)}", use_inner_text=True
    )
    assert axe(desk) == []
    link(phone, "Next round")
    expect(button(phone, "Play round 2: Usk")).to_be_visible()


def test_a_number_in_the_form_is_that_freecell_deal(page, server):
    sign_in(page, server.player().name, "/tournaments/new")
    page.get_by_label("Name", exact=True).fill("Classics")
    round = page.locator("#rounds li").first
    pick(round, "FreeCell")
    round.locator("summary").click()
    round.locator("textarea").fill("617")
    pick(page.locator("#rounds li").last, "Usk")
    page.locator("#rounds li").last.get_by_label("Rule set").select_option("Usk Relaxed")
    for _ in range(2):
        button(page, "Add a round").press("Enter")
    pick(page.locator("#rounds li").last, "Lasker")
    with page.expect_request("**/api/v1/tournaments") as request:
        press(page, "Set it up")
    first, *others = request.value.post_data_json["rounds"]
    assert first == {"variant": "freecell", "number": 617}
    assert [each["variant"] for each in others[1:]] == ["usk-relaxed", "usk-relaxed", "lasker"]


def test_a_club_gets_a_weekly_series_and_its_players_see_a_notice_at_once(new_page, server, axe):
    ada, ben = server.player(), server.player()
    club = ada.post("/clubs", {"name": "Tuesday Patience"})
    ben.post(f"/invitations/{club['invite']}")
    desk = sign_in(new_page(timezone_id="Asia/Tokyo"), ada.name, f"/clubs/{club['id']}")
    link(desk, "Run a tournament for the club")
    desk.get_by_label("Name", exact=True).fill("Club Night")
    desk.get_by_label("Description").fill("An hour of Usk.\nAll members are welcome.")
    desk.get_by_label("Repeats").select_option("week")
    round = desk.locator("#rounds li").first
    pick(round, "Usk")
    round.locator("summary").click()
    round.locator("textarea").fill(known_deal("usk").seed)
    press(desk, "Set it up")
    expect(desk.locator("#heading")).to_contain_text("Asia/Tokyo")
    assert axe(desk) == []

    phone = sign_in(new_page(PHONE), ben.name, f"/clubs/{club['id']}")
    ada.patch(f"/clubs/{club['id']}", {"notice": "Bring cake."})
    expect(phone.locator("#pinned")).to_contain_text("Bring cake.")
    press(phone, "Join")
    press(phone, "Play round 1: Usk")
    link(desk, "Manage")
    desk.get_by_label("Shown at once").fill("Ten minutes left.")
    button(desk, "Pin").click()
    expect(phone.locator("#pinned")).to_be_visible()
    expect(phone.locator("#pinned")).to_contain_text("Ten minutes left.")
    phone.locator("#pinned button").click()
    expect(phone.locator("#pinned")).to_be_hidden()

    (before,) = ada.every("/series")
    desk.get_by_label("Best events").fill("8")
    press(desk, "Save")
    assert ada.every("/series") == [before | {"best_events": 8}]
