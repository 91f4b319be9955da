"""Accounts, clubs and seasons, through their forms."""

import uuid
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.site import MARKUP
from tests.support.visitors import PASSWORD

from .table import Table
from .visiting import button, link, pick, press, sign_in

pytestmark = pytest.mark.browser


def register(page):
    name = f"p{uuid.uuid4().hex[:10]}"
    page.get_by_label("Name").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    button(page, "Register").click()
    link(page, "Continue")
    return name


def test_a_guest_is_refused_markup_as_a_name_then_registers_and_keeps_their_games(
    page, console_errors
):
    game = Table(page).start({"variant": "usk", "seed": MARKUP}).id
    page.goto("/signup?next=/account")
    page.get_by_label("Name").fill(MARKUP)
    page.get_by_label("Password").fill(PASSWORD)
    button(page, "Register").click()
    expect(page.get_by_role("alert")).to_contain_text("Use 2 to 30 letters")
    expect(page.get_by_label("Name")).to_be_focused()
    console_errors.clear()
    name = register(page)
    expect(page).to_have_url("/account")
    link(page, name)
    expect(page.locator("#games li", has=page.locator(f"[href$='{game}']"))).to_contain_text(MARKUP)


def test_an_account_from_its_tokens_to_its_deletion(page, server, console_errors):
    name = server.player().name
    sign_in(page, name, "/account")
    link(page, "For developers")
    page.get_by_label("Token name").fill(MARKUP)
    button(page, "Make a token").click()
    row = page.locator("#tokens li", has_text=MARKUP)
    expect(row).to_be_visible()
    client = server.visitor()
    client.token = page.locator("#secret code").inner_text()
    assert client.get("/me")["name"] == name
    row.get_by_role("button").click()
    press(page, "Revoke")
    client.get("/me", 401)

    link(page, "Back to your account")
    client.token = None
    client.token = client.post("/tokens", {"username": name, "password": PASSWORD})["token"]
    page.get_by_label("Present password").fill(PASSWORD)
    page.get_by_label("New password").fill("a horse in between")
    page.get_by_label("Revoke my API tokens too").uncheck()
    button(page, "Change password").click()
    expect(page.locator("#toast")).to_contain_text("your API tokens still work")
    client.get("/me", 200)
    page.get_by_label("Present password").fill("a horse in between")
    page.get_by_label("New password").fill("another horse entirely")
    button(page, "Change password").click()
    expect(page.locator("#toast")).to_contain_text("your API tokens are revoked")
    client.get("/me", 401)
    press(page, "Sign out")
    link(page, "Sign in")
    page.get_by_label("Name").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    button(page, "Sign in").click()
    expect(page.get_by_role("alert")).to_contain_text("do not match")
    console_errors.clear()

    sign_in(page, name, "/account", "another horse entirely")
    page.get_by_text("Delete your account").click()
    page.get_by_role("textbox", name="Your password", exact=True).fill("another horse entirely")
    button(page, "Delete the account").click()
    button(page, "Cancel").click()
    server.visitor().get(f"/players/{name}", 200)
    press(page, "Delete the account", confirm=True)
    server.visitor().get(f"/players/{name}", 404)


def test_a_club_from_its_founding_to_its_handing_over(new_page, server, console_errors):
    founder, third = server.player(), server.player()
    page, friend = sign_in(new_page(), founder.name, "/clubs"), new_page()
    page.get_by_label("Club name").fill("Thursdays")
    press(page, "Create the club")
    invitation = page.get_by_label("The invitation link").input_value()

    friend.goto(invitation)
    link(friend, "Register to join")
    name = register(friend)
    press(friend, "Join the club")
    expect(friend.get_by_role("heading", level=1)).to_have_text("Thursdays")

    invite = f"/invitations/{invitation.rpartition('/')[2]}"
    third.post(invite)
    press(page, "Replace the link", confirm=True)
    third.get(invite, 404)
    press(page, f"Remove {third.name}", confirm=True)
    assert third.get("/clubs")["results"] == []
    press(page, f"Bar {third.name}")
    expect(button(page, f"Unbar {third.name}")).to_be_visible()
    page.get_by_text("Co-organisers", exact=True).click()
    press(page, f"Appoint {name}")
    friend.reload()
    expect(button(friend, "Step down")).to_be_visible()
    press(page, "Withdraw", confirm=True)
    expect(button(page, "Make a link")).to_be_visible()

    page.get_by_text("Rename or hand over").click()
    page.get_by_label("Club name").fill(MARKUP)
    press(page, "Rename")
    expect(page.get_by_role("heading", level=1)).to_have_text(MARKUP)
    page.get_by_text("Rename or hand over").click()
    page.get_by_label("New organiser").select_option(name)
    press(page, "Hand over", confirm=True)
    press(page, "Leave the club", confirm=True)
    assert founder.get("/clubs")["results"] == []
    button(friend, "Leave the club").click()  # on a page from before it was theirs alone
    friend.locator("#confirm [value=yes]").click()
    expect(friend.locator("#toast")).to_contain_text("leaving would close it")
    assert "403" in console_errors.pop()
    friend.reload()
    expect(button(friend, "Close the club")).to_be_visible()


def test_a_season_is_scheduled_edited_downloaded_and_called_off(page, server, console_errors):
    organiser = server.player()
    club = f"/clubs/{organiser.post('/clubs', {'name': 'Club'})['id']}"

    def terms():
        seasons = organiser.get(f"{club}/seasons")["results"]
        return [(season["name"], season["variants"], season["best_days"]) for season in seasons]

    sign_in(page, organiser.name, club)
    page.get_by_text("Schedule a season").click()
    page.get_by_label("Season name").fill(MARKUP)
    pick(page, "Usk")
    button(page, "Done").press("Enter")
    page.get_by_label("Best days").fill("5")
    press(page, "Schedule")
    expect(page.get_by_role("heading", level=1)).to_have_text(MARKUP)
    assert terms() == [(MARKUP, ["usk"], 5)]

    page.get_by_text("Edit the season").click()
    pick(page, "Usk")
    button(page, "Done").press("Enter")
    page.get_by_label("Best days").clear()
    page.get_by_label("Last day").fill("2001-01-01")
    button(page, "Save").click()
    expect(page.get_by_role("alert")).to_contain_text("A season lasts from 1")
    console_errors.clear()
    page.get_by_label("Last day").fill(page.get_by_label("First day").input_value())
    press(page, "Save")
    assert terms() == [(MARKUP, [], None)]

    with page.expect_download() as download:
        page.get_by_role("link", name="Download as CSV").click()
    assert "points" in Path(download.value.path()).read_text().lower()
    page.get_by_text("Edit the season").click()
    press(page, "Call the season off", confirm=True)
    assert terms() == []
