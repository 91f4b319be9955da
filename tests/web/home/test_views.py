import re

from django.utils.html import strip_tags

from tests.support.contests import give_up, sweep, win
from tests.support.deals import stock

DAILY = "/dailies/2030-03-14/usk"


def test_a_newcomer_is_offered_klondike_and_a_player_the_game_that_they_last_chose(read, guest):
    assert "Play Klondike" in read("/").text
    guest.new_game("yukon")
    home = read("/", guest.name)
    assert "Play Yukon" in home.text
    assert {"/games", "/rules/yukon/lesson"} <= set(home.links)


def test_a_tile_counts_players_as_the_dailys_page_does(read, clock, ada, ben, guest):
    stock("usk")
    assert "Nobody is ranked yet" in read("/").text
    give_up(ada), give_up(guest), ben.post(f"{DAILY}/attempt")
    sweep()
    assert "Players 1 " in read(DAILY).text
    assert " 1 player " in read("/").text
    assert "Par is the fewest moves" in read("/").text


def test_no_page_calls_a_dailys_day_today_or_fixes_a_time_in_utc(read, clock, ada):
    stock("usk")
    win(ada), ada.post("/dailies/2030-03-14/usk/practice")
    club = ada.post("/clubs", {"name": "Club"})["id"]
    sweep()
    for path in "/", "/dailies/today", DAILY, "/players/ada", "/rules/usk", f"/clubs/{club}":
        words = strip_tags(re.sub(r"<time [^>]*data-local.*?</time>", "", read(path, "ada").html))
        assert not re.findall(r"(?i)today|tomorrow|midnight|\bUTC", words), path
    assert "start your next win before Sat 16 Mar, 13:00" in read("/", "ada").text


def offered(page):
    return re.findall(r'<button class="game" name="variant" value="([\w-]+)"', page.html)


def test_starred_and_recent_games_come_before_everyones(read, guest):
    everyones = offered(read("/"))
    assert (len(everyones), everyones[0], everyones[-1]) == (10, "ukrainian", "tripeaks")
    assert "/rules" in read("/").links
    guest.call("PUT", "/me/starred/golf")
    for variant in "fan", "gaps", "golf", "tripeaks", "tripeaks":
        guest.new_game(variant, seed="1")
    assert offered(read("/", guest.name)) == ["golf", "tripeaks", "gaps", *everyones[:-1]]


def test_a_game_that_is_dealt_at_random_says_so_and_is_sent_no_difficulty(read, guest):
    guest.new_game("british-canister")
    home = read("/", guest.name)
    assert "Play British Canister, dealt at random" in home.text
    assert "except in games marked Random" in home.text
    assert not re.search(r'value="british-canister"[^>]*data-graded', home.html)
    assert re.search(r'value="usk"[^>]*data-graded', home.html)
