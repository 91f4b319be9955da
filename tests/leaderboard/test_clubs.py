import csv
import io
from datetime import timedelta

import pytest

from leaderboard.models import Attempt, Club
from leaderboard.ranking import disqualify, rank_pending
from leaderboard.spreadsheets import as_text
from tests.support.contests import DAY, USK, board, give_up, sweep, win
from tests.support.visitors import PASSWORD


@pytest.fixture
def club(dailies, ada, ben):
    """Ada organises it, and Ben is a member."""
    made = ada.post("/clubs", {"name": "=1+1"}, 201)
    ben.post(f"/invitations/{made['invite']}")
    return f"/clubs/{made['id']}"


@pytest.fixture
def cyd(visitor):
    return visitor().register("cyd")


def season_of(club, organiser, **terms):
    terms = {"name": 'Spring, "ünï"', "first_day": DAY, "last_day": "2030-03-20"} | terms
    return "/seasons/" + organiser.post(f"{club}/seasons", terms, 201)["id"]


def table(viewer, season):
    return [
        (row["rank"], row["player"], row["points"]) for row in viewer.every(f"{season}/standings")
    ]


def next_day(clock):
    clock.shift(timedelta(days=1))
    sweep()


def test_an_outsider_sees_nothing_of_a_club(club, ada, cyd):
    season = season_of(club, ada)
    paths = [club, f"{club}/members", f"{club}/seasons", season, f"{season}/standings"]
    paths += [f"{season}/standings.csv", f"{USK}/leaderboard?club={club[7:]}"]
    assert [ada.request("GET", path).status_code for path in paths] == [200] * 7
    assert [cyd.request("GET", path).status_code for path in paths] == [404] * 7
    assert cyd.every("/clubs") == []
    assert [each["club"] for each in cyd.every("/seasons")] == [None]


def test_only_the_organiser_runs_it(club, ada, ben):
    season = season_of(club, ada)
    assert ben.get(club)["invite"] is None
    for method, path in [
        ("PATCH", club),
        ("POST", f"{club}/invite"),
        ("DELETE", f"{club}/invite"),
        ("DELETE", f"{club}/members/ada"),
        ("POST", f"{club}/seasons"),
        ("PATCH", season),
        ("DELETE", season),
        ("PATCH", "/seasons/" + ben.every("/seasons")[0]["id"]),
    ]:
        assert ben.call(method, path, {}, 403)["code"] == "forbidden"


def test_an_invitation_can_be_replaced_and_withdrawn(club, ada, cyd, guest):
    old = ada.get(club)["invite"]
    new = ada.post(f"{club}/invite")["invite"]
    cyd.post(f"/invitations/{old}", status=404)
    assert guest.get(f"/invitations/{new}") == {"name": "=1+1", "organiser": "ada", "members": 2}
    assert "Register" in guest.post(f"/invitations/{new}", status=403)["detail"]
    ada.delete(f"{club}/invite")
    cyd.post(f"/invitations/{new}", status=404)


def test_a_removed_member_is_an_outsider(club, ada, ben):
    ada.delete(f"{club}/members/ben", status=204)
    ben.get(club, 404)
    assert [member["name"] for member in ada.every(f"{club}/members")] == ["ada"]


def test_an_organiser_hands_over_before_leaving(club, ada, ben, cyd):
    assert "Hand the club over" in ada.delete(f"{club}/members/ada", status=403)["detail"]
    ada.patch(club, {"organiser": "cyd"}, 400)
    assert ada.patch(club, {"organiser": "BEN", "name": "Herons"})["name"] == "Herons"
    ada.delete(f"{club}/members/ada", status=204)
    ben.delete(f"{club}/members/ben", status=204)
    assert not Club.objects.exists()


def test_a_club_outlives_its_organisers_account(club, ada, ben):
    ada.delete("/me", {"current_password": PASSWORD})
    assert (ben.get(club)["organiser"], ben.get(club)["members"]) == ("ben", 1)


def test_a_board_narrowed_to_a_club_ranks_its_members_among_themselves(club, ada, ben, cyd):
    win(cyd), win(ben, detours=1), win(ada, detours=2)
    sweep()
    assert board(ada, query=f"club={club[7:]}&limit=1") == [(1, "ben"), (2, "ada")]
    page = ada.get(f"{USK}/leaderboard?club={club[7:]}")
    assert (page["total"], page["me"]["rank"]) == (2, 2)


def test_points_come_from_ranks_on_final_dailies(club, ada, ben, cyd, clock):
    season = season_of(club, ada)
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
    monkeypatch.setattr("leaderboard.seasons.MOST_UNFINISHED", 1)
    season_of(club, ada, last_day=DAY)
    terms = {"name": "Next", "first_day": "2030-04-01", "last_day": "2030-04-30"}
    assert "at most 1" in ada.post(f"{club}/seasons", terms, 400)["detail"]
    clock.shift(timedelta(days=1))
    ada.post(f"{club}/seasons", terms, 201)
