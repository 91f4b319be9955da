"""The bell, the inbox, and turning notifications on."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.push import Device
from tests.support.receivers import Receiver
from tests.support.server import Server
from tests.support.waiting import eventually

from .screens import fits_the_screen
from .visiting import button, follow, link, sign_in

pytestmark = pytest.mark.browser

PHONE = {"width": 390, "height": 844}
# Chromium's own would call its maker's push service.
STAND_IN = """
  const made = {
    toJSON: () => (SUBSCRIPTION),
    unsubscribe: async () => sessionStorage.removeItem("key_given"),
  };
  PushManager.prototype.getSubscription = async () => (sessionStorage.key_given ? made : null);
  PushManager.prototype.subscribe = async ({ applicationServerKey }) =>
    (sessionStorage.key_given = applicationServerKey) && made;
  const ask = Notification.requestPermission;
  Notification.requestPermission = () => (window.asked = true) && ask();
"""
SHOWN = """async () =>
  (await (await navigator.serviceWorker.ready).getNotifications())
    .map(({ body, data }) => [body, data.path])"""


@pytest.fixture(scope="module")
def service():
    with Receiver() as service:
        yield service


@pytest.fixture(scope="module")
def server(tmp_path_factory, service):
    settings = {"DJANGO_SETTINGS_MODULE": "tests.schema.settings", **service.settings}
    with Server(tmp_path_factory.mktemp("reminders"), **settings) as server:
        yield server
    assert "Traceback" not in server.log, server.log


def test_a_challenge_rings_the_bell_and_is_shown_by_the_worker(new_page, server, service, axe):
    server.stock("usk")
    ada, ben = server.player(), server.player()
    device = Device(service, ben.get("/push/key")["public_key"])
    options = {"service_workers": "allow", "permissions": ["notifications"]}
    page = new_page(PHONE, timezone_id="Asia/Tokyo", **options)
    page.add_init_script(STAND_IN.replace("SUBSCRIPTION", json.dumps(device.subscription)))
    sign_in(page, ben.name, "/inbox/notifications")
    page.get_by_label("Someone challenges me").check()
    page.get_by_label("I have not played").check()
    page.get_by_label("Remind me at").select_option("08:00")
    assert not page.evaluate("window.asked")
    button(page, "Save").click()
    expect(page.locator("#subscriptions")).to_contain_text("08:00")
    assert page.evaluate("sessionStorage.key_given") == device.server_key
    assert axe(page) == []

    page.goto("/dailies/today/usk")  # which has a socket
    ada.post("/duels", {"variant": "usk", "opponent": ben.name})
    expect(page.locator("#bell b")).to_have_text("1")
    assert fits_the_screen(page)
    (message,) = eventually(device.messages)
    devtools, registrations = page.context.new_cdp_session(page), []
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated",
        lambda e: registrations.extend(e["registrations"]),
    )
    devtools.send("ServiceWorker.enable")
    eventually(lambda: page.evaluate("1") and registrations)
    push = {"registrationId": registrations[0]["registrationId"], "data": json.dumps(message)}
    devtools.send("ServiceWorker.deliverPushMessage", {"origin": server.url, **push})
    assert eventually(lambda: page.evaluate(SHOWN)) == [[message["body"], message["path"]]]

    follow(page, page.locator("#bell"))
    expect(page.locator("#items")).to_contain_text(f"{ada.name} challenges you to Usk.")
    expect(page.locator("#bell b")).to_have_text("0")
    assert axe(page) == []
    link(page, "Notifications")
    for box in page.locator(".kinds input").all():
        box.uncheck()
    button(page, "Save").click()
    expect(page.locator("#toast")).to_contain_text("Notifications are off")
    assert ben.every("/push/subscriptions") == []


def test_an_iphone_is_told_to_install_the_app(new_page, server):
    page = new_page(PHONE, has_touch=True)
    page.add_init_script("delete window.PushManager; navigator.standalone = false;")
    sign_in(page, server.player().name, "/inbox/notifications")
    expect(page.get_by_text("Add to Home Screen")).to_be_visible()
    expect(page.locator("#choices")).to_be_hidden()
