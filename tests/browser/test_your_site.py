"""A host makes the site their own, and invites someone to it."""

from random import Random

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.server import Server
from tests.support.sql import query
from tests.support.visitors import PASSWORD

from .screens import PHONE, fits_the_screen
from .visiting import button

pytestmark = pytest.mark.browser

NAME = "The Riverside and District Patience Club"


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "site") as server:
        server.player("jo")
        query(
            server, "UPDATE accounts_player SET is_staff = true, is_superuser = true RETURNING id"
        )
        yield server


def test_a_host_sets_the_site_up_and_invites_a_player(page, new_page, tmp_path):
    logo = tmp_path / "logo.png"  # larger than the body of an ordinary request may be
    Image.frombytes("RGB", (400, 400), Random(1).randbytes(480_000)).save(logo)
    page.goto("/admin/site/site/")
    page.get_by_label("Username").fill("jo")
    page.get_by_label("Password").fill(PASSWORD)
    button(page, "Log in").click()
    page.get_by_label("Name:").fill(NAME)
    page.get_by_label("Accent colour").fill("#1d4ed8")
    photo = {"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": bytes(2_000_000)}
    page.get_by_label("New logo").set_input_files(photo)
    expect(page.get_by_role("alert")).to_contain_text("at most 1 MB")
    expect(page.get_by_label("New logo")).to_have_value("")
    page.get_by_label("New logo").set_input_files(logo)
    page.get_by_label("By invitation").check()
    page.locator("[name=_save]").click()
    expect(page.get_by_role("heading", name="Players by day")).to_be_visible()
    page.goto("/admin/site/invitation/add/")
    page.get_by_label("Label").fill("Ada")
    page.locator("[name=_save]").click()

    ada = new_page(PHONE)
    ada.goto(page.locator("code.selectable").inner_text())
    expect(ada).to_have_title(f"You are invited · {NAME}")
    expect(button(ada, "Register")).to_have_css("background-color", "rgb(29, 78, 216)")
    expect(ada.locator(".brand img")).to_have_js_property("naturalWidth", 128)
    assert fits_the_screen(ada)
    ada.locator("[name=username]").fill("ada")
    ada.locator("[name=password]").fill(PASSWORD)
    button(ada, "Register").click()
    ada.get_by_role("link", name="Continue").click()
    expect(ada.get_by_role("heading", level=1)).to_have_text(NAME)
