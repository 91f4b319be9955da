import csv
import io
import re
from datetime import timedelta

import pytest

from leaderboard.boards.jobs import rank_pending
from leaderboard.contests.attempts import disqualify
from leaderboard.contests.spreadsheets import as_text
from leaderboard.models import Attempt, Season
from tests.support.contests import DAY, give_up, season_of, sweep, win
from tests.support.throttles import set_limit
from tests.support.visitors import PASSWORD


def table(viewer, season):
    return [
        (row["rank"], row["player"], row["points"]) for row in viewer.every(f"{season}/standings")
    ]


def next_day(clock):
    clock.shift(timedelta(days=1))
    sweep()


def test_a_new_season_pays_for_wins_and_nothing_for_resigning_at_once(club, ada, ben, cyd, clock):
    season = season_of(club, ada)
    win(cyd), win(ben, detours=1), give_up(ada)
    give_up(ada, f"/dailies/{DAY}/klondike")
    next_day(clock)
    assert ada.get(season)["rule"] == 2
    assert table(ada, "/seasons/2030-03") == [(1, "cyd", 100), (2, "ben", 84), (3, "ada", 0)]


@pytest.mark.long
def test_a_season_of_rule_1_pays_by_rank_on_final_dailies(club, ada, ben, cyd, clock):
    season = season_of(club, ada)
    ada.get("/seasons")
    Season.objects.update(rule=1)
    win(cyd), win(ben, detours=1), give_up(ada)
    sweep()
    assert table(ada, season) == []
    next_day(clock)
    assert table(ada, season) == [(1, "ben", 100), (2, "ada", 50)]
    assert table(ada, "/seasons/2030-03") == [(1, "cyd", 100), (2, "ben", 67), (3, "ada", 34)]
    assert (ada.get(season)["rule"], ada.get(f"{season}/standings")["me"]["rank"]) == (1, 2)
    disqualify(Attempt.objects.get(player__username="ben"))
    sweep()
    assert table(ada, season) == [(1, "ada", 100)]


@pytest.mark.long
def test_an_organiser_edits_a_season_without_playing(club, ada, ben, clock):
    season = season_of(club, ada, variants=["Usk"])
    for day in (14, 15, 16):
        win(ben, f"/dailies/2030-03-{day}/usk"), win(ben, f"/dailies/2030-03-{day}/klondike")
        next_day(clock)
    for change, points in [
        ({}, 300),
        ({"best_days": 2}, 200),
        ({"variants": []}, 400),
        ({"first_day": "2030-03-16"}, 200),
    ]:
        assert not ada.patch(season, change)["up_to_date"]
        sweep()
        assert table(ada, season) == [(1, "ben", points)]
    assert "last_day" in ada.patch(season, {"last_day": DAY}, 400)["fields"]


@pytest.mark.long
def test_a_season_that_is_over_keeps_its_players(club, ada, ben, cyd, clock):
    season = season_of(club, ada, last_day=DAY)
    win(ben, detours=1), win(cyd)
    next_day(clock)
    ben.delete(f"{club}/members/ben")
    cyd.post(f"/invitations/{ada.get(club)['invite']}")
    sweep()
    assert table(ada, season) == [(1, "ben", 100)]


def test_standings_open_in_a_spreadsheet_as_text(club, ada, ben, clock):
    season = season_of(club, ada)
    win(ben)
    next_day(clock)
    file = ada.request("GET", f"{season}/standings.csv").content
    assert file.startswith(b"\xef\xbb\xbfrank,")
    assert list(csv.reader(io.StringIO(file.decode("utf-8-sig"), newline="")))[1:] == [
        ["1", "ben", "100", "1", "1", 'Spring, "ünï"', "'=1+1"]
    ]


@pytest.mark.parametrize("cell", ["+1", "-a", "@x", "\t=1", "007", "1e5", "3-4", "TRUE"])
def test_whatever_a_spreadsheet_would_interpret_is_marked_as_text(cell):
    assert as_text(cell) == f"'{cell}"


@pytest.mark.parametrize("cell", ["heron-412", "ee", "2nd"])
def test_plain_names_are_left_alone(cell):
    assert as_text(cell) == cell


def test_a_guest_who_registers_has_no_season_computed_again(dailies, ada, guest, clock):
    win(ada), win(guest)
    next_day(clock)
    guest.patch("/me", {"username": "late", "password": PASSWORD})
    rank_pending()
    assert ada.get("/seasons/2030-03")["up_to_date"]


def test_a_club_has_a_bounded_number_of_unfinished_seasons(club, ada, clock, monkeypatch):
    monkeypatch.setattr("leaderboard.seasons.lifecycle.MOST_UNFINISHED", 1)
    season_of(club, ada, last_day=DAY)
    terms = {"name": "Next", "first_day": "2030-04-01", "last_day": "2030-04-30"}
    assert "at most 1" in ada.post(f"{club}/seasons", terms, 400)["detail"]
    clock.shift(timedelta(days=1))
    ada.post(f"{club}/seasons", terms, 201)


def test_a_finished_season_is_not_reopened_past_the_limit(club, ada, monkeypatch):
    monkeypatch.setattr("leaderboard.seasons.lifecycle.MOST_UNFINISHED", 1)
    running = season_of(club, ada)
    over = season_of(club, ada, first_day="2030-01-01", last_day="2030-01-31")
    assert "at most 1" in ada.patch(over, {"last_day": DAY}, 400)["detail"]
    assert ada.get(over)["last_day"] == "2030-01-31"
    ada.patch(running, {"last_day": "2030-04-30"}, 200)


def test_a_season_takes_only_games_that_have_a_daily(club, ada, settings):
    terms = {"name": "Spiders", "first_day": DAY, "last_day": DAY, "variants": ["usk", "spider"]}
    assert "Spider" in ada.post(f"{club}/seasons", terms, 400)["fields"]["variants"]
    season = season_of(club, ada, first_day="2030-06-01", last_day="2030-06-30", variants=["usk"])
    ada.patch(season, {"variants": ["spider"]}, 400)
    settings.DAILY_VARIANTS = ["klondike"]
    assert ada.patch(season, {"name": "June"}, 200)["variants"] == ["usk"]


def test_bots_have_a_table_of_their_own(dailies, ada, visitor, clock, client):
    hal, eve = (visitor().register(name, bot=True) for name in ("hal", "eve"))
    win(ada), win(hal, detours=1), win(eve, detours=2)
    next_day(clock)
    season = "/seasons/2030-03"
    assert table(hal, season) == [(1, "ada", 100)]
    bots = eve.get(f"{season}/standings?board=bots")
    assert [(row["player"], row["points"]) for row in bots["results"]] == [
        ("hal", 100),
        ("eve", 75),
    ]
    assert (bots["total"], bots["me"]["rank"]) == (2, 2)
    for path in f"/api/v1{season}/standings.csv", season:
        people, bots = (client.get(path + query).text for query in ("", "?board=bots"))
        assert [bool(re.search(r"\bhal\b", text)) for text in (people, bots)] == [False, True]


def test_this_months_season_is_there_before_anyone_has_listed_it(stranger, clock):
    assert stranger.get("/seasons/2030-03/standings")["total"] == 0
    stranger.get("/seasons/2030-04", 404)


def test_a_tables_file_counts_as_an_export(ada, clock, settings, monkeypatch):
    settings.THROTTLE = True
    set_limit(monkeypatch, "exports", 0)
    assert "exports" in ada.get("/seasons/2030-03/standings.csv", 429)["detail"]
