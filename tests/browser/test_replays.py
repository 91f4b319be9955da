import re
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from .positions import ACES, NEARLY_WON, homes, position
from .table import Table

pytestmark = pytest.mark.browser

WIN = ["t1-t3", "t1-f", "t3-f", "t2-f", "t2-f", "t4-f", "t4-f", "t5-f", "t5-f"]

# The Queen must go on her King. With the Jack on her, she buries the Ten for ever.
TRAP = position(
    "lasker",
    t1="TH QH",
    t2="JH",
    t3="9H",
    t4="KH",
    **homes("K") | {"f3": "AH 2H 3H 4H 5H 6H 7H 8H"},
)


def in_cards(text):
    """As the page writes it: each suit is marked as text, or a phone would draw an emoji."""
    return re.sub("([♣♦♥♠])", "\\1\ufe0e", text)


def at(table, move):
    expect(table.figure("moves")).to_have_text(move)


def test_a_replay_steps_scrubs_and_plays_to_the_end(table):
    page = table.start(NEARLY_WON, *WIN).page
    at(table, "0/9")
    page.keyboard.press("ArrowRight")
    assert table.piles()["t3"] == ["KH"]
    table.button("Back").click()
    assert table.piles()["t1"] == ["QH", "KH"]
    page.get_by_role("slider").fill("5")
    at(table, "5/9")
    page.get_by_role("link", name=in_cards("K♥ to its foundation")).click()
    at(table, "3/9")
    page.get_by_label("Speed").select_option("10")
    table.button("Play").click()
    at(table, "9/9")
    expect(table.button("Play")).to_be_visible()
    table.assert_in_step()


def test_real_timing_waits_as_long_as_the_player_did(table):
    table.start(NEARLY_WON, WIN[0]).send(*WIN[1:])

    def think_for_an_hour(route):
        frames = route.fetch().json()
        _, first, *later = frames["results"]
        for frame in later:
            frame["at"] = (datetime.fromisoformat(first["at"]) + timedelta(hours=1)).isoformat()
        route.fulfill(json=frames)

    table.page.route("**/frames?*", think_for_an_hour)
    table.open(table.id).page.get_by_label("Real timing").check()
    table.page.get_by_label("Speed").select_option("10")
    table.button("Play").click()
    expect(table.figure("clock")).to_have_text(re.compile(r"0:[1-5]\d"))
    at(table, "1/9")
    table.button("Forward").click()
    expect(table.figure("clock")).to_have_text("1:00:00")


def test_a_link_opens_at_its_move_and_undone_moves_can_be_hidden(table, new_page):
    table.start(NEARLY_WON, "t2-f", "t4-f", "undo", "undo", *WIN)
    table.page.get_by_label("Hide undone moves").check()
    table.button("Forward").click()
    at(table, "1/9")
    table.button("Link to move").click()
    friend = Table(new_page())
    friend.page.goto(table.clipboard())
    at(friend, "5/13")
    assert friend.piles() == table.piles()


def test_a_long_game_is_loaded_whole(table):
    table.start(ACES, *["t1-f", "undo"] * 220, "resign").page.keyboard.press("End")
    at(table, "440/440")


def test_analysis_finds_the_losing_move_and_plays_the_better_line(table):
    page = table.start(TRAP, "t3-f", "t2-t1", "resign").page
    table.button("Analyse this game").click()
    expect(page.locator("#analysis")).to_contain_text(in_cards("could be won: J♥ onto Q♥."))
    expect(page.locator("#analysis")).to_contain_text(in_cards("instead: Q♥ onto K♥, "))
    table.open(table.id).button("Losing move").click()
    expect(page.locator("#verdict")).to_have_text("Winnable")
    assert table.faces(".pointed") == ["JH"]
    table.button("Forward").click()
    expect(page.locator("#verdict")).to_have_text("Lost")
    table.button("Better line").click()
    assert table.faces(".pointed") == ["QH"]
    table.button("Forward").click()
    expect(page.locator("#moves [aria-current]")).to_contain_text(in_cards("Q♥ onto K♥"))
    table.button("To the end").click()
    expect(page.get_by_role("img", name="Foundation 3: King of hearts")).to_be_attached()
    table.button("Back to the game").click()
    at(table, "1/2")


def test_a_game_that_was_resigned_too_soon_shows_the_way_on(table):
    page = table.start(TRAP, "t3-f").page
    piles = table.piles()
    table.send("resign")
    expect(table.button("Play on")).to_be_visible()
    table.button("Could I have won?").click()
    table.expect_message("could still be won")

    table.open(table.id).button("Analyse this game").click()
    expect(page.locator("#analysis")).to_contain_text(in_cards("wins from there: Q♥ onto K♥"))
    expect(page.locator("[data-action=retry]")).to_be_hidden()
    table.button("Better line").click()
    assert table.faces(".pointed") == ["QH"]
    table.button("Play on").click()
    expect(table.button("Undo")).to_be_visible()
    assert table.settle().piles() == piles


def test_a_win_that_no_sample_found_is_not_given_no_chance(table):
    def with_no_sample_won(route):
        analysis = route.fetch().json()
        for point in analysis["chances"] or ():
            point |= {"samples": 10, "won": 0, "lost": 10}
        route.fulfill(json=analysis)

    table.page.route("**/analysis", with_no_sample_won)
    table.start(TRAP, "t3-f", "resign").button("Analyse this game").click()
    expect(table.page.locator("#verdict")).to_have_text("Winnable")
    expect(table.page.locator("#chance")).to_have_text("near 0%")
    expect(table.page.locator("#hindsight")).to_be_visible()


def test_a_visitor_plays_on_from_any_move(table, new_page):
    table.start(NEARLY_WON, *WIN)
    visitor = Table(new_page()).open(table.id, "#2")
    piles = visitor.piles()
    visitor.button("Play from here").click()
    expect(visitor.button("Undo")).to_be_visible()
    assert visitor.settle().piles() == piles


def test_a_game_is_exported_as_a_file(table):
    table.start(NEARLY_WON, *WIN)
    with table.page.expect_download() as download:
        table.page.get_by_role("link", name="Export").click()
    assert "t1-t3" in download.value.path().read_text()


def test_a_friend_plays_beside_a_ghost_and_then_compares_the_games(table, new_page):
    table.start(NEARLY_WON, *WIN).button("Challenge a friend").click()
    friend = Table(new_page())
    friend.page.goto(table.clipboard())
    expect(friend.page.locator("[data-card]")).to_have_count(0)
    friend.button("Accept the challenge").click()
    mine, ghost = (friend.page.locator("#rivals li").nth(place) for place in (0, 1))
    expect(ghost).to_contain_text(f"{table.game()['player']}’s ghost44/52 · 0 moves")
    friend.tap("t2-f")
    expect(mine).to_contain_text("45/52")
    expect(ghost).to_contain_text("44/52 · 1 move")  # its moves took no time, so it keeps step
    friend.tap("t1-t6")
    friend.button("Finish").click()
    expect(ghost).to_contain_text("won")
    expect(friend.page.locator("#decision")).to_contain_text(re.compile("beat|draw"))

    friend.page.get_by_role("link", name="Compare").click()
    friend.page.wait_for_url("**/compare?*")
    friend.settle().page.get_by_label("Real timing").uncheck()
    friend.button("Forward").click()
    assert friend.piles("#side-1 .board")["t2"] == ["KS"]
    assert friend.piles("#side-2 .board")["t3"] == ["KH"]


def test_a_persons_ghost_keeps_their_times_once_the_first_move_is_made(table):
    rival = table.start(NEARLY_WON, *WIN).id

    def win_at_once_but_for_the_last_move(route):
        frames = route.fetch().json()
        for frame in frames["results"]:
            frame["at"] = f"2001-01-01T0{int(frame['moves'] == len(WIN))}:00:00Z"
        route.fulfill(json=frames)

    table.page.route("**/frames?*", win_at_once_but_for_the_last_move)
    table.open(table.api("POST", f"/games/{rival}/challenge", {})["id"])
    ghost = table.page.locator("#rivals li").last
    expect(ghost).to_contain_text("44/52 · 0 moves")
    table.tap("t2-f")
    expect(ghost).to_contain_text("51/52 · 8 moves")


def test_a_won_games_costliest_stretch_has_its_shorter_way_on_the_board(table, axe):
    page = table.start(NEARLY_WON, WIN[0], WIN[1], "undo", *WIN[1:]).page
    page.locator("#analyse").click()
    table.button("Moves 2–3 cost 2").click()
    at(table, "1/11")
    before = table.piles()
    assert axe(page) == []
    table.button("Shorter way").click()
    at(table, "0/8")
    assert table.piles() == before
    table.button("Back to the game").click()
    at(table, "1/11")
