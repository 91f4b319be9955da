import pytest
from playwright.sync_api import expect

from .screens import PHONE
from .visiting import A_GAME, button, link, pick, press, sign_in

pytestmark = pytest.mark.browser


def resign(page):
    expect(page.locator("#rivals")).to_contain_text("You")  # so the board's scripts have run
    page.locator(".controls [data-action=resign]").click()
    page.locator("#resign [value=resign]").click()


def test_a_challenge_by_link_is_answered_by_a_visitor(new_page, server, axe):
    server.stock("usk")
    host, friend = sign_in(new_page(), server.player().name, "/duels/new"), new_page(PHONE)
    pick(host.locator("main"), "Usk")
    button(host, "Play first").click()
    resign(host)
    link(host, "The duel")
    friend.goto(host.get_by_label("The challenge’s link").input_value())
    assert axe(friend) == []
    button(friend, "Accept and play").click()
    resign(friend)
    expect(friend.locator("#place")).to_contain_text("It is a draw.")
    expect(host.locator("#stage")).to_contain_text("A draw")


def test_a_challenge_reaches_an_idle_page_and_both_hear_that_it_is_declined(new_page, server):
    server.stock("usk")
    names = [server.player().name for _ in range(2)]
    friend = new_page(PHONE)
    friend.clock.install()
    sign_in(friend, names[1])
    challenger = sign_in(new_page(), names[0], f"/duels/new?name={names[1]}")
    pick(challenger.locator("main"), "Usk")
    button(challenger, "Play first").click()
    expect(challenger.locator("#rivals")).to_contain_text("You play first")
    friend.clock.fast_forward("01:00")
    link(friend, "Inbox")  # a phone shows the bell only while something is unread
    link(friend, "challenges you")
    press(friend, "Decline", confirm=True)
    expect(friend.get_by_text("You have declined the challenge.")).to_be_visible()
    expect(challenger.locator("#message")).to_contain_text("Your challenge was declined.")


def test_two_strangers_play_live_and_then_again(new_page, server, axe):
    server.stock("usk")
    names = [server.player().name for _ in range(2)]
    desk, phone = pages = [
        sign_in(new_page(), names[0], "/duels"),
        sign_in(new_page(PHONE), names[1], "/duels"),
    ]
    for page in pages:
        pick(page, "Usk")
    for page in pages:
        button(page, "Play someone").click()
    for page, other in zip(pages, reversed(names), strict=True):
        expect(page).to_have_url(A_GAME)
        expect(page.locator("#rivals")).to_contain_text(f"{other} (live)")
    for page in pages:
        resign(page)
    expect(phone.locator("#place")).to_contain_text("It is a draw.")
    for page in pages:
        link(page, "The duel")
    assert axe(phone) == []
    press(desk, "Rematch")
    button(phone, "Accept the rematch").click()
    for page in pages:
        expect(page).to_have_url(A_GAME)
