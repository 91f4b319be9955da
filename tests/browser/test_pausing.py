import pytest
from playwright.sync_api import expect

from tests.support.waiting import eventually

from .positions import ACES
from .table import Table

pytestmark = pytest.mark.browser

# A headless browser hides no page by itself.
SET_HIDDEN = """(value) => {
  Object.defineProperty(document, "hidden", {value, configurable: true});
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_the_clock_stops_for_the_button_a_hidden_page_and_a_closed_one(table, axe):
    def await_cause(cause):
        eventually(lambda: page.wait_for_timeout(1) or table.game()["pause_cause"] == cause)

    page = table.start(ACES, "t1-f").page
    table.button("Pause").click()
    expect(page.locator("#board")).to_be_hidden()
    await_cause("asked")
    page.keyboard.type("1f")  # no card moves while it cannot be seen
    page.reload()
    expect(table.button("Resume")).to_be_visible()
    assert axe(page) == []
    table.button("Resume").click()
    expect(page.locator("#board")).to_be_visible()
    await_cause(None)

    page.evaluate(SET_HIDDEN, True)
    expect(page.locator("#board")).to_be_hidden()
    await_cause("hidden")
    page.evaluate(SET_HIDDEN, False)
    await_cause(None)
    assert table.log() == ["t1-f"]

    # While another tab shows the cards, the clock goes on.
    seq, other = table.game()["seq"], Table(page.context.new_page()).open(table.id)
    page.evaluate(SET_HIDDEN, True)
    eventually(lambda: table.game()["seq"] == seq + 2)
    assert table.game()["pause_cause"] is None
    other.page.close(run_before_unload=True)
    await_cause("hidden")
