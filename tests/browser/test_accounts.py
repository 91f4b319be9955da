"""Registering, signing in and getting back in, on a site that sends email."""

import json
import re
import uuid
from pathlib import Path
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.support.server import Server
from tests.support.visitors import PASSWORD

from .screens import SMALL_PHONE, fits_the_screen
from .visiting import button, link, press, sign_in

pytestmark = pytest.mark.browser

NEW = "another horse entirely"


@pytest.fixture(scope="module")
def server(tmp_path_factory, mail):
    with Server(tmp_path_factory.mktemp("server"), **mail.settings) as server:
        yield server
    assert "Traceback" not in server.log, server.log


@pytest.fixture
def name():
    return f"p{uuid.uuid4().hex[:10]}"


@pytest.fixture
def sound(axe):
    def check(page):
        assert axe(page) == []
        assert fits_the_screen(page)

    return check


def new_code(page):
    code = page.locator("#new-code code")
    expect(code).to_have_text(re.compile(r"\w{4}-"))
    expect(page.locator("#new-code")).to_be_focused()
    return code.inner_text()


def test_a_code_is_saved_at_sign_up_and_gets_its_player_back_in(new_page, name, sound):
    page = new_page(SMALL_PHONE, has_touch=True)
    page.goto("/rules/usk")
    link(page, "Sign in")
    link(page, "Register")
    page.get_by_label("Name").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    button(page, "Show password").tap()
    expect(page.get_by_label("Password")).to_have_attribute("type", "text")
    sound(page)
    button(page, "Register").tap()
    code = new_code(page)
    page.reload()
    assert new_code(page) == code
    sound(page)
    button(page, "Copy").tap()
    expect(page.locator("#toast")).to_have_text("Copied.")
    assert page.evaluate("navigator.clipboard.readText()") == code
    with page.expect_download() as download:
        page.get_by_role("link", name="Save as a file").tap()
    assert f"Name: {name}\nRecovery code: {code}" in Path(download.value.path()).read_text()
    link(page, "Continue")
    expect(page).to_have_url("/rules/usk")
    expect(page.get_by_role("banner").get_by_text(name)).to_be_in_viewport()
    page.goto("/account/recovery-code")
    expect(page.get_by_text("no longer shown")).to_be_visible()

    page.context.clear_cookies()
    page.goto("/account")
    link(page, "Forgot your password?")
    page.get_by_label("Name").fill(name)
    page.get_by_label("Recovery code").fill(code.lower().replace("-", " "))
    page.get_by_label("New password").fill(NEW)
    sound(page)
    page.keyboard.press("Enter")
    following = new_code(page)
    link(page, "Continue")
    expect(page).to_have_url("/account")
    page.locator("#recovery").get_by_label("Account password").fill(NEW)
    button(page, "Make a new code").tap()
    assert len({code, following, new_code(page)}) == 3
    sound(page)


def test_an_address_is_confirmed_and_resets_the_password(page, server, mail, name, sound):
    address = f"{name}@example.org"
    server.player(name)
    sign_in(page, name, "/account")
    page.get_by_label("Email address").fill(address)
    page.locator("#email").get_by_label("Account password").fill(PASSWORD)
    button(page, "Save the address").click()
    expect(page.locator("#email .badge")).to_have_text("Not confirmed")
    page.context.clear_cookies()
    sign_in(page, name, mail.next_link(address))
    press(page, "Confirm the address")
    expect(page.locator("#email .badge")).to_have_text("Confirmed")

    press(page, "Sign out")
    page.goto("/recovery")
    page.get_by_label("Email").fill(address)
    button(page, "Send a link").click()
    expect(page.get_by_text("a link is on its way")).to_be_focused()
    page.goto(reset := mail.next_link(address))
    sound(page)
    page.get_by_label("New password").fill(NEW)
    button(page, "Set the password").click()
    new_code(page)
    link(page, "Continue")
    expect(page.locator("body")).to_have_attribute("data-player", name)
    page.goto(reset)
    expect(page.get_by_role("heading", level=1)).to_have_text("This link no longer works")


def test_a_registration_whose_answer_is_lost_can_be_sent_again(page, mail, name, console_errors):
    page.goto("/signup")
    page.route("**/registration", lambda route: (route.fetch(), route.abort()), times=1)
    page.get_by_label("Name").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_label("Email").fill(f"{name}@example.org")
    button(page, "Register").click()
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    console_errors.clear()
    button(page, "Register").click()
    new_code(page)
    assert mail.next_link(f"{name}@example.org").startswith("/account/email/")


def test_one_who_was_signed_out_meanwhile_is_told_in_plain_words(page, server, console_errors):
    sign_in(page, server.player().name, "/account/developers")
    page.context.clear_cookies(name="sessionid")
    page.get_by_label("Token name").fill("laptop")
    button(page, "Make a token").click()
    expect(page.get_by_role("alert")).to_contain_text("You are no longer signed in")
    console_errors.clear()


def test_a_new_password_shows_the_new_code_and_a_deletion_is_confirmed(page, server):
    sign_in(page, server.player().name, "/account")
    page.get_by_label("Present password").fill(PASSWORD)
    page.get_by_label("New password").fill(NEW)
    button(page, "Change password").click()
    new_code(page)
    page.get_by_text("Delete your account").click()
    page.get_by_role("textbox", name="Your password", exact=True).fill(NEW)
    press(page, "Delete the account", confirm=True)
    expect(page.get_by_role("heading", level=1)).to_have_text("Your account is deleted")


def test_a_tab_left_open_does_not_spend_the_next_persons_attempt(page, server, console_errors):
    server.stock("usk")
    page.goto("/dailies/today/usk")
    player = server.player()
    sign_in(page.context.new_page(), player.name)
    page.route("**/dailies/today/usk", lambda route: None)  # a refresh would show the change
    button(page, "Play as a guest").click()
    expect(page.locator("#toast")).to_contain_text(f"now signed in as {player.name}")
    assert player.every("/me/games") == []
    console_errors.clear()


def test_signing_in_from_a_guests_daily_game_leads_to_that_daily(page, server):
    server.stock("usk")
    page.goto("/dailies/today/usk")
    press(page, "Play as a guest")
    link(page, "Sign in")
    page.get_by_label("Name").fill(server.player().name)
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Sign in")
    expect(page).to_have_url(re.compile(r"/dailies/[\d-]+/usk$"))


def test_a_name_in_another_script_changes_and_its_data_downloads(new_page, server, sound):
    server.player("Олена")
    page = sign_in(new_page(SMALL_PHONE), "ОЛЕНА", "/account")
    page.get_by_text("Change your name", exact=True).click()
    form = page.locator("form", has=page.get_by_label("New name"))
    form.get_by_label("New name").fill("Дар'я")
    form.get_by_label("Confirm with your password").fill(PASSWORD)
    sound(page)
    press(page, "Change the name")
    expect(page.get_by_text("You are now Дарʼя.")).to_be_in_viewport(ratio=1)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download your data").click()
    assert download.value.suggested_filename == "solitaire-Дарʼя.zip"
    assert json.loads(ZipFile(download.value.path()).read("account.ndjson"))["name"] == "Дарʼя"
