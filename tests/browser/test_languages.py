"""What the board's scripts say, in the pseudo-language."""

import json
import re
from string import ascii_letters

import pytest
from playwright.sync_api import expect

from tests.support.pseudo_language import latin_words, pseudo

from .positions import NEARLY_WON

pytestmark = pytest.mark.browser

GREEK = json.dumps(dict(zip(ascii_letters, pseudo(ascii_letters), strict=True)))
CATALOGUE = r"""{
  const pseudo = (text) => text.replace(/%\(\w+\)s|[a-z]/gi, (part) => (GREEK)[part] ?? part);
  window.django = {
    gettext: pseudo,
    pgettext: (context, text) => pseudo(text),
    ngettext: (one, many) => pseudo(many),
  };
}""".replace("GREEK", GREEK)
SCRIPTED = "#announcements p, #message, .pile, #result > h2, #result > h2 + p, #said, #moves a"
WORDS = """all => all.map((each) => `${each.textContent} ${each.getAttribute("aria-label") ?? ""}`)
  .join(" ")"""


def test_a_game_and_its_replay_say_nothing_unmarked(table):
    page = table.page
    page.route(
        re.compile(r"/language/\w+\.js"),
        lambda route: route.fulfill(body=CATALOGUE, content_type="text/javascript; charset=utf-8"),
    )
    table.id = table.api("POST", "/games", NEARLY_WON)["id"]
    table.open(table.id, "?language=uk")  # for the words of lists, which are the browser's

    def unmarked():
        words = page.eval_on_selector_all(SCRIPTED, WORDS)
        assert pseudo("King of hearts") in words
        return latin_words(words)

    page.keyboard.press("3")
    table.expect_message(pseudo("Pile 3 is empty."))
    table.drag("t2-t4")
    expect(page.locator("#announcements p")).to_have_count(2)
    refusal = page.locator("#announcements p").last.evaluate("p => (p.remove(), p.textContent)")
    assert pseudo("Queen of spades") in refusal  # the rest of it is the server's
    page.keyboard.press("1")
    page.keyboard.press("3")
    expect(page.locator("#finish")).to_be_visible()
    assert unmarked() == []
    page.locator("#finish").click()
    expect(page.locator("#result h2")).to_have_text(pseudo("Won!"))
    assert unmarked() == []

    page.reload()
    table.settle()
    page.keyboard.press("ArrowRight")
    expect(page.locator("#said")).to_contain_text(pseudo("to an empty pile"))
    assert unmarked() == []
