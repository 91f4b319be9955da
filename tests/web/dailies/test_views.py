"""The home page and the dailies' pages, as a day goes by."""

from contextlib import contextmanager
from urllib.parse import urlencode

import pytest
from django.core.cache import caches
from hypothesis import given, settings
from hypothesis import strategies as st

from solitaire.accounts.models import Player
from solitaire.web.dailies import boards, views
from solitaire.web.dailies.plots import MOST_BARS, plot_of
from tests.support.contests import give_up, sweep
from tests.support.deals import known_deal, stock
from tests.support.site import win

DAILY = "/dailies/2030-03-14/usk"
PAR = len(known_deal("usk").line)


@pytest.fixture
def stocked(db, clock):
    stock("usk")


def test_the_home_page_puts_the_five_games_first(read):
    text = read("/").text.partition("New game")[2]
    names = ["Ukrainian", "Usk", "Yukonic Plague", "Queen Victoria", "Lasker", "FreeCell"]
    places = [text.index(name) for name in names]
    assert places == sorted(places)


@pytest.mark.long
def test_the_home_page_has_the_players_state_streak_and_unfinished_games(read, site):
    text = read("/", "ada").text
    assert f"Usk Won in {PAR}" in text
    tile = f"Usk Par {PAR} moves 1 player Won · 1st 1 ada {PAR} moves"
    assert tile in read(site["day"], "ada").text
    assert "2-day streak" in text
    assert "Usk Casual" in text.partition("Carry on")[2]
    assert "Lasker Preparing" in text
    assert "To keep your streak, start a win before" in read("/", "ben").text


def test_today_leads_to_an_address_that_keeps_its_deal(read, clock):
    response = read("/dailies/today/usk?board=bots", status=302).response
    assert response.url == f"{DAILY}?board=bots"


def test_the_rules_come_before_the_start_button(read, stocked, ada):
    text = read(DAILY, "ada").text
    assert text.index("never pauses") < text.index("Fewest moves") < text.index("Start your")


def test_a_guest_is_offered_registration_and_then_told_the_place_they_missed(read, stocked, guest):
    assert f"/signup?{urlencode({'next': DAILY})}" in read(DAILY, guest.name).links
    win(guest, guest.post(f"{DAILY}/attempt"), undos=1)
    sweep()
    text = read(DAILY, guest.name).text
    assert "in 0:00. It is unranked, because you began it as a guest. It would be 1st." in text
    assert "(1) You, unranked" in text


def test_an_attempt_goes_from_playing_to_checking_to_its_result(read, stocked, ada):
    game = ada.post(f"{DAILY}/attempt")
    assert f"/games/{game['id']}" in read(DAILY, "ada").links
    assert "Practise" not in read(DAILY, "ada").text
    ada.move(game, "resign")
    assert "Checking your game" in read(DAILY, "ada").text
    sweep()
    page = read(DAILY, "ada")
    assert "You cleared 0 of 52 cards 1st of 1 so far. Replay Practise" in page.text


def test_a_closed_daily_has_no_start_button(read, stocked, clock, ada):
    clock.shift(12.5 * 3600)
    text = read(DAILY, "ada").text
    assert "closed on Fri 15 Mar, 00:00" in text
    assert "Current dailies" in text
    assert "Start your attempt" not in text


@pytest.mark.long
def test_a_final_daily_compares_your_game_with_the_winners_and_the_solvers(read, site):
    links = [link for link in read(site["final daily"], "ada").links if "/compare" in link]
    winners, solvers = (read(link).text for link in links)
    assert "ben" in winners
    assert "solver" in solvers


@pytest.mark.long
def test_your_row_is_pinned_to_every_page_of_a_board(read, site, monkeypatch):
    monkeypatch.setattr(boards, "ROWS", 1)
    monkeypatch.setattr(boards, "MORE_ROWS", 1)
    first = read(site["final daily"], "cy" * 15)
    assert first.text.index("3 cycy") < first.text.index("1 ben")
    following = next(link for link in first.links if "cursor" in link).partition("#")[0]
    second = read(site["final daily"] + following, "cy" * 15).text
    assert second.index("3 cycy") < second.index("2 ada")
    assert "1 ben" not in second


@pytest.mark.long
def test_a_board_can_be_narrowed_to_a_club_by_its_members_alone(read, site):
    path = f"{site['final daily']}?club={site['club'].rpartition('/')[2]}"
    assert "cycy" in read(site["final daily"], "ada").text
    assert "cycy" not in read(path, "ada").text
    read(path, "cy" * 15, status=404)


def test_the_calendar_tells_won_lost_and_missed_days_apart(read, stocked, clock, ada):
    win(ada, ada.post(f"{DAILY}/attempt"))
    for day in 15, 16, 17:
        clock.shift(24 * 3600)
        stock("usk")
        ada.get(daily := f"/dailies/2030-03-{day}/usk")
        if day == 15:
            give_up(ada, daily)
        sweep()
    for page in read("/dailies/today", "ada"), read("/players/ada"):
        for day, mark in (14, "won"), (15, "lost"), (16, "missed"):
            link = f'href="/dailies/2030-03-{day}" aria-label="{day} March, {mark}"'
            assert f'class="day {mark}" {link}' in page.html
        assert 'aria-label="17 March"' in page.html
        assert not {"/dailies/2030-03-13", "/dailies/2030-03-18"} & set(page.links)


def test_a_missed_daily_shows_the_place_of_the_first_game_on_it(read, stocked, clock, ada, ben):
    win(ada, ada.post(f"{DAILY}/attempt"), undos=1)
    clock.shift(24 * 3600)
    sweep()
    assert "Play unranked" in read("/dailies/2030-03-14", "ben").text
    assert "Play it unranked" in read(DAILY, "ben").text
    game = ben.post(f"{DAILY}/practice")
    assert ben.get(DAILY)["practice_place"] is None
    win(ben, game, undos=2)
    clock.shift(1)
    better = win(ben, ben.post(f"{DAILY}/practice"))
    win(ada, ada.post(f"{DAILY}/practice"))
    sweep()
    place = ben.get(DAILY)["practice_place"]
    assert (place["game"], place["rank"], place["moves"]) == (game["id"], 2, PAR + 4)
    assert "It is unranked. It would have been 2nd." in read(DAILY, "ben").text
    assert "In the daily it would have been 2nd" in read(f"/games/{game['id']}", "ben").text
    assert "Your first on this deal would" in read(f"/games/{better['id']}", "ben").text
    assert "Unranked · 2nd" in read("/dailies/2030-03-14", "ben").text
    assert (ada.get(DAILY)["practice_place"], ada.get(DAILY)["players"]) == (None, 1)
    assert ben.get("/players/ben")["calendar"] == []


def test_the_explanations_are_behind_a_link(read, stocked, ada):
    page, about = read(DAILY, "ada"), read(f"{DAILY}/about")
    assert f"{DAILY}/about" in page.links
    for words in "Par is the fewest moves", "An undo counts", "Seed check", "too fast for a person":
        assert (words in page.text, words in about.text) == (False, True)
    assert known_deal("usk").seed not in about.html


def test_a_players_daily_makes_few_queries(stocked, ada, client, django_assert_max_num_queries):
    win(ada, ada.post(f"{DAILY}/attempt"))
    sweep()
    client.force_login(Player.objects.get(username="ada"))
    client.get(DAILY)
    with django_assert_max_num_queries(16):
        assert "You won" in client.get(DAILY).text


@settings(derandomize=True, max_examples=200)
@given(st.dictionaries(st.integers(1, 20_000), st.integers(1, 99), min_size=1), st.integers(1, 500))
def test_the_plot_holds_every_win_within_its_frame(wins, par):
    plot = plot_of(sorted(wins.items()), par, mine=max(wins))
    assert sum(mark.value.amount for mark in plot.marks) == sum(wins.values())
    assert all(0 < mark.x <= 100.02 - plot.bar_width and 0 < mark.y <= 100 for mark in plot.marks)
    assert plot.bar_width >= 100 / (MOST_BARS + 1)
    assert (plot.reference.at, str(par)) in plot.ticks
    assert [mark.value.highlighted for mark in plot.marks].count(True) == 1


@pytest.fixture
def enlarged(monkeypatch):
    """Makes any board large, with nothing kept from before."""

    @contextmanager
    def enlarged():
        boards._wins_on.cache_clear(), boards._cached_top.cache_clear()
        caches["template_fragments"].clear()
        with monkeypatch.context() as large:
            large.setattr(boards, "LARGE", 1)
            yield

    monkeypatch.setattr(boards, "ROWS", 1)
    return enlarged


def test_a_large_board_reads_as_a_small_one_does(read, stocked, ada, ben, enlarged):
    for undos, player in enumerate((ada, ben)):
        win(player, player.post(f"{DAILY}/attempt"), undos)
    sweep()
    small = [read(DAILY, name).text for name in (None, "ada", "ben")]
    with enlarged():
        pages = [read(DAILY, name) for name in (None, "ada", "ben")]
    assert [page.text for page in pages] == small
    assert ['id="top"' in page.html for page in pages] == [True, False, True]  # she is in it


def test_visitors_share_a_large_daily_for_a_few_seconds(read, stocked, ada, ben, enlarged, clock):
    win(ada, ada.post(f"{DAILY}/attempt"), 1)
    sweep()
    with enlarged():
        assert "1 verified attempt" in read(DAILY).text
        win(ben, ben.post(f"{DAILY}/attempt"), 0)
        sweep()
        assert "1 verified attempt" in read(DAILY).text
        assert "2 verified attempts" in read(DAILY, "ada").text
        assert "2 wins, by time" in read(f"{DAILY}?board=fastest").text
        clock.shift(views.SHARED_FOR)
        assert "2 verified attempts" in read(DAILY).text


def test_a_daily_whose_win_may_leave_cards_counts_against_no_total(read, db, clock, settings, ada):
    settings.DAILY_VARIANTS, daily = ["golf"], "/dailies/2030-03-14/golf"
    stock("golf")
    ada.move(ada.post(f"{daily}/attempt"), "deal", "resign")
    sweep()
    assert "You cleared 2 cards" in read(daily, "ada").text
