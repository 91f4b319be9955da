"""A large board's page stays live without being fetched again."""

import pytest
from playwright.sync_api import expect

from tests.support.deals import known_deal
from tests.support.server import Server

from .screens import PHONE
from .visiting import sign_in

pytestmark = pytest.mark.browser

FILL = """
from benchmarks.fields import crowd, fill
from solitaire.web.views.boards import LARGE
print(fill("usk", crowd(LARGE - 1)).path)
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("large")) as server:
        server.stock("usk")
        yield server
    assert "Traceback" not in server.log, server.log


def test_once_it_is_large_a_new_leader_and_the_total_are_pushed(server, new_page, axe):
    daily, line = f"/{server.shell(FILL).strip()}", known_deal("usk").line
    ada, ben, page = server.player("ada"), server.player("ben"), new_page(PHONE)
    sign_in(page, "ada")
    with page.expect_websocket(lambda socket: "/ws/pages/" in socket.url):
        page.goto(daily)
        ada.move(ada.post(f"{daily}/attempt"), "resign")
    expect(page.locator(".pinned")).to_contain_text("ada")
    fetched = []
    page.on("request", lambda request: daily in request.url and fetched.append(request.url))
    ben.move(ben.post(f"{daily}/attempt"), *line)
    expect(page.locator("#top")).to_contain_text("ben")
    expect(page.locator("#total")).to_have_text("1001")
    expect(page.locator(".pinned")).to_contain_text("ada")
    assert (fetched, axe(page)) == ([], [])
