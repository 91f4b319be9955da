"""The site's pages, on a server of their own that has been lived in."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.deals import known_deal
from tests.support.server import Server
from tests.support.site import MARKUP, win

from .screens import DESKTOP, LARGE_PHONE, PHONE
from .table import Table
from .visiting import A_GAME, button, link, pick, press, sign_in

pytestmark = pytest.mark.browser


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("site")) as server:
        yield server
    assert "Traceback" not in server.log, server.log


@pytest.fixture(scope="module")
def site(server):
    code = "import json; from tests.support.site import populate; print(json.dumps(populate()))"
    return json.loads(server.shell(code))


@pytest.mark.parametrize(
    ("screen", "theme", "name"), [(PHONE, "dark", "ada"), (DESKTOP, "light", None)]
)
def test_every_page_fits_the_screen_and_passes_axe(
    new_page, site, axe, console_errors, screen, theme, name
):
    page = new_page(screen, color_scheme=theme)
    if name:
        sign_in(page, name)
    seen = set()
    for path in [*site.values(), "/nowhere"]:
        assert console_errors == []
        page.goto(path)
        if page.url not in seen:  # some lead elsewhere, for this visitor
            seen.add(page.url)
            page.evaluate("for (const d of document.querySelectorAll('details')) d.open = true")
            assert axe(page) == [], path
            assert page.evaluate("document.documentElement.scrollWidth") == screen["width"], path
        console_errors[:] = [error for error in console_errors if "status of 404" not in error]


def test_the_longest_language_fits_a_phone_and_is_left_by_the_switch(new_page, site):
    page = sign_in(new_page(LARGE_PHONE), "ben")
    page.locator("footer").get_by_role("button", name="English").click()
    press(page, "Deutsch")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    game = page.request.get("/api/v1/me/games").json()["results"][0]["id"]
    for path in [*site.values(), f"/games/{game}", "/tournaments/new", "/rules/usk/change"]:
        page.goto(path)
        page.evaluate("for (const d of document.querySelectorAll('details')) d.open = true")
        assert page.evaluate("document.documentElement.scrollWidth") == LARGE_PHONE["width"], path
    page.goto("/")
    page.locator("footer").get_by_role("button", name="Deutsch").click()
    press(page, "English")
    expect(page.locator("html")).to_have_attribute("lang", "en")


def test_what_to_play_now_fits_one_screen_and_an_old_game_can_be_found(new_page, site):
    page = sign_in(new_page(LARGE_PHONE), "ada")
    for part in ".welcome", "#waiting", "#dailies", "#resume":
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    link(page, "Your games")
    page.get_by_text("Find a game").click()
    page.get_by_label("Kind").select_option("Daily")
    press(page, "Find")
    expect(page.locator("#games li")).to_have_text([re.compile("Daily")] * 2)


def test_a_newcomer_is_playing_after_one_click_and_finds_the_game_again(page, site):
    page.goto("/")
    press(page, "Play Klondike")
    Table(page).settle()
    game = page.url
    page.goto("/")
    link(page, "Klondike Casual")
    assert page.url == game


def test_a_newcomer_plays_the_daily_in_two_clicks_and_then_practises(page, site):
    page.goto("/")
    link(page, "Usk")
    expect(page.get_by_role("link", name="Register to be ranked")).to_be_visible()
    press(page, "Play as a guest")
    table = Table(page).settle()
    table.id = page.url.rpartition("/")[2]
    table.send(*known_deal("usk").line)
    page.locator("#result [data-action=share]").click()
    assert re.search("moves, on par\n[🟩🟨🟧]{10}\n", table.clipboard())
    link(page, "Leaderboard")
    expect(page.locator("#entry")).to_contain_text("It would be")
    button(page, "Share").click()
    expect(page.locator("#toast")).to_have_text("Copied.")
    assert page.evaluate("navigator.clipboard.readText()").endswith(site["daily"])
    press(page, "Practise")
    table.id = page.url.rpartition("/")[2]
    assert table.game()["kind"] == "practice"


def test_a_ranked_attempt_counts_safe_cards_and_only_its_practice_restarts(page, site):
    page.add_init_script("localStorage.safeHome = 'on'")
    table = Table(page)
    attempt = table.api("POST", f"{site['daily']}/attempt")
    table.open(attempt["id"])
    expect(page.locator("#counted")).to_be_visible()
    expect(table.button("New")).to_have_count(0)
    table.send("resign")
    practice = table.api("POST", f"{site['daily']}/practice")
    table.open(practice["id"]).button("New").click()
    with page.expect_navigation():
        page.get_by_role("button", name="Restart").click()
    table.id = page.url.rpartition("/")[2]
    assert table.id != practice["id"]
    assert (table.game()["contest"], table.game()["sealed"]) == (practice["contest"], True)


def test_a_preparing_daily_turns_playable_by_itself(new_page, server, site):
    home, daily = new_page(), new_page()
    home.goto("/")
    daily.goto("/dailies/today/ukrainian")
    tile = home.locator(".dailies li", has_text="Ukrainian")
    expect(tile).to_contain_text("Preparing")
    expect(daily.locator("#entry")).to_contain_text("Preparing")
    server.stock("ukrainian")
    expect(tile).to_contain_text("Play")
    press(daily, "Play as a guest")
    expect(daily).to_have_url(A_GAME)


def test_the_board_and_the_plot_follow_new_results_and_the_keyboard_keeps_its_place(
    page, server, site
):
    page.goto(site["daily"])
    page.get_by_text("Fair board").click()
    page.get_by_role("link", name="Bots").first.focus()
    bars = page.locator("#plot rect").count()
    player = server.player()
    win(player, player.post(f"{site['daily']}/attempt"), undos=5)
    expect(page.get_by_role("row").filter(has_text=player.name)).to_contain_text("+10")
    expect(page.locator("#plot rect")).to_have_count(bars + 1)
    expect(page.get_by_role("link", name="Bots").first).to_be_focused()


def test_a_solution_is_judged_on_the_page(page, site):
    sign_in(page, "ada", site["shortest"])
    moves = page.get_by_label("From the deal to the winning move")
    moves.fill(first := known_deal("usk").line[0])
    button(page, "Send").click()
    expect(page.locator("#solutions")).to_contain_text("The moves do not win")
    expect(moves).to_have_value(first)


def test_the_browser_checks_a_final_dailys_seed_against_what_it_saw_before(page, site):
    page.goto(site["final daily"])
    link(page, "How it works")
    expect(page.locator("#verdict")).to_contain_text("the seed matches")
    noted = json.dumps({site["final daily"]: "0" * 64})
    page.evaluate("(noted) => localStorage.setItem('commitments', noted)", noted)
    page.reload()
    expect(page.locator("#verdict")).to_contain_text("does not match")


def test_a_countdown_keeps_the_servers_time_on_a_device_that_is_wrong(new_page, site):
    shown = []
    for error in 0, 5 * 3600 * 1000:
        page = new_page()
        page.add_init_script(f"const now = Date.now; Date.now = () => now() + {error}")
        page.goto(site["running race"])
        minutes, seconds = page.locator("time").inner_text().split(":")
        shown.append(int(minutes) * 60 + int(seconds))
    assert 0 <= shown[0] - shown[1] < 60


def test_a_game_starts_from_a_seed_a_pasted_board_or_a_file(page, site):
    def own_deal(title):
        page.goto("/")
        link(page, "Your own deal")
        return page.locator("section", has_text=title)

    def game():
        table.id = page.url.rpartition("/")[2]
        return table.game()

    table = Table(page)
    form = own_deal("From a seed")
    pick(form, "Usk")
    form.get_by_label("Seed").fill(MARKUP)
    form.get_by_label("Allow undo").uncheck()
    press(page, "Deal")
    dealt = game()
    assert (dealt["variant"], dealt["seed"], dealt["undo"]) == ("usk", MARKUP, False)
    table.send("resign")
    file = page.request.get(f"/api/v1/games/{dealt['id']}/export").text()

    piles = [" ".join(cards) for cards in dealt["piles"].values() if cards]
    page.goto("/own-deal")
    link(page, "Paste a board")
    page.get_by_label("Board or deal number").fill("\n".join(piles))
    press(page, "Preview")
    press(page, "Play Usk")
    assert game()["piles"] == dealt["piles"]

    upload = {"name": "game.txt", "mimeType": "text/plain", "buffer": file.encode("utf-16")}
    own_deal("Import a game file").get_by_label("Game file").set_input_files(upload)
    press(page, "Import")
    assert (game()["kind"], game()["piles"]) == ("import", dealt["piles"])
