import pytest
from playwright.sync_api import expect

from tests.support.waiting import eventually

pytestmark = pytest.mark.browser


def test_a_visitor_signs_up_and_starts_a_game_with_nothing_from_another_host(page, server):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto("/api/docs")
    expect(page.get_by_role("heading", name="Websockets")).to_be_visible()
    for operation in ("Accounts-sign_up", "Playing-start_game"):
        block = page.locator(f"#operations-{operation}")
        eventually(lambda block=block: block.count() or page.mouse.wheel(0, 400))  # drawn once near
        block.locator(".opblock-summary-control").click()
        block.get_by_role("button", name="Execute").click()
        expect(block.locator(".live-responses-table tbody .response-col_status")).to_have_text(
            "201"
        )
    assert [url for url in requests if not url.startswith((server.url, "data:"))] == []
