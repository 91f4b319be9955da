import re

from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils.html import strip_tags

from solitaire.accounts.models import Player
from solitaire.site.current import forget_site
from solitaire.solver.deals.shipped import proven_games
from tests.support.contests import give_up, sweep, win
from tests.support.deals import stock
from tests.support.tournaments import organise

DAILY = "/dailies/2030-03-14/usk"


def test_a_newcomer_is_offered_klondike_and_a_player_the_game_that_they_last_chose(read, guest):
    assert "Play Klondike" in read("/").text
    guest.new_game("yukon")
    home = read("/", guest.name)
    assert "Play Yukon" in home.text
    assert {"/games", "/rules/yukon/lesson"} <= set(home.links)


def test_a_tile_counts_players_as_the_dailys_page_does(read, clock, ada, ben, guest):
    stock("usk")
    assert "Nobody is ranked yet" in read("/dailies/today").text
    give_up(ada), give_up(guest), ben.post(f"{DAILY}/attempt")
    sweep()
    assert "Players 1 " in read(DAILY).text
    assert " 1 player " in read("/dailies/today").text
    assert "Par is the fewest moves" in read("/dailies/today").text


def test_no_page_calls_a_dailys_day_today_or_fixes_a_time_in_utc(read, clock, ada):
    stock("usk")
    win(ada), ada.post("/dailies/2030-03-14/usk/practice")
    club = ada.post("/clubs", {"name": "Club"})["id"]
    sweep()
    for path in "/", "/dailies/today", DAILY, "/players/ada", "/rules/usk", f"/clubs/{club}":
        words = strip_tags(re.sub(r"<time [^>]*data-local.*?</time>", "", read(path, "ada").html))
        assert not re.findall(r"(?i)today|tomorrow|midnight|\bUTC", words), path
    assert "start your next win before Sat 16 Mar, 13:00" in read("/players/ada", "ada").text
    assert "To keep your streak" not in read("/", "ada").text
    clock.shift(24 * 3600)
    assert "start a win before Sat 16 Mar, 13:00" in read("/", "ada").text


def offered(page):
    return re.findall(r'<button class="button game" name="variant" value="([\w-]+)"', page.html)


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
    assert "British Canister Random" in home.text
    assert not re.search(r'value="british-canister"[^>]*data-graded', home.html)
    assert re.search(r'value="usk"[^>]*data-graded', home.html)


def test_what_waits_for_a_player_comes_before_what_is_open_to_all(read, clock, ada, ben, visitor):
    stock("usk")
    cy = visitor().register("cyd")
    own = ben.post("/races", {"variant": "usk"})["id"]
    public = ada.post("/races", {"variant": "usk", "public": True})["id"]
    cups = [organise(ada, starts_in=60 * hours, entry="public") for hours in (1, 2, 3)]
    ben.post(f"{cups[2]}/join")
    challenge = ada.post("/duels", {"variant": "usk", "opponent": "ben"})["id"]
    sweep()

    def waiting(name):
        return [link for link in read("/", name).links if re.match("/(duel|race|tourna).*/", link)]

    assert "Open to join Usk with ada Race" in read("/").text
    assert waiting(None) == [f"/races/{public}", *cups[:2]]
    assert "Waiting for you ada challenges you" in read("/", "ben").text
    assert waiting("ben") == [f"/duels/{challenge}", f"/races/{own}", cups[2], cups[0]]
    cy.post("/duels", {"variant": "usk", "opponent": "ben"})
    sweep()
    assert "Several challenges" in read("/", "ben").text


def test_a_players_home_makes_few_queries_however_much_there_is(clock, settings, ada, ben):
    def visit():
        forget_site()
        with CaptureQueriesContext(connection) as queries:
            return client.get("/").text, len(queries)

    settings.DAILY_VARIANTS = ["usk"]
    stock("usk")
    (client := Client()).force_login(Player.objects.get(username="ada"))
    client.get("/")
    _, at_first = visit()

    settings.DAILY_VARIANTS = list({"usk", *sorted(proven_games())[:19]})
    win(ada)
    for seed in range(5):
        ada.new_game(seed=str(seed))
    ben.post("/duels", {"variant": "usk", "opponent": "ada"})
    ben.post("/races", {"variant": "usk", "public": True})
    organise(ben, ada, starts_in=60)
    sweep()
    client.get("/")  # which schedules the new dailies
    html, at_last = visit()
    assert at_first == at_last <= 15
    assert f"All {len(settings.DAILY_VARIANTS)}" in html
    assert "Won in" not in html  # those that are still to play fill the places
