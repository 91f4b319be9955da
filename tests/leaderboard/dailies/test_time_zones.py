from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from leaderboard.dailies import midnights
from leaderboard.dailies.days import schedule_dailies
from leaderboard.dailies.models import Daily
from tests.support.contests import USK, board, sweep, win


@pytest.fixture
def restart_in(db, settings):
    def restart(zone):
        settings.SITE_ZONE = ZoneInfo(zone)
        midnights._open_across_a_change.cache_clear()
        schedule_dailies()

    yield restart
    Daily.objects.update(due_at=None)  # so that the next look finds no change
    midnights._open_across_a_change.cache_clear()
    midnights.today()


@pytest.fixture
def at(clock, stranger):
    """The day that is open at a moment in UTC, and when it closes."""

    def look(moment):
        clock.move_to(datetime.fromisoformat(f"2030-{moment}Z"))
        schedule_dailies()
        daily = stranger.get("/dailies/today/usk")
        return daily["day"][5:], daily["closes_at"][5:16]

    return look


@pytest.mark.parametrize(
    ("zone", "moment", "day", "closes"),
    [
        ("America/Los_Angeles", "06-02T06:59", "06-01", "06-02T07:00"),
        ("America/Los_Angeles", "06-02T07:00", "06-02", "06-03T07:00"),
        ("Europe/Berlin", "03-30T23:00", "03-31", "03-31T22:00"),  # 23 hours
        ("Europe/Berlin", "10-26T22:00", "10-27", "10-27T23:00"),  # 25 hours
        ("America/Santiago", "09-08T03:59", "09-07", "09-08T04:00"),  # no midnight on the clock
    ],
)
def test_a_day_runs_from_midnight_to_midnight(restart_in, clock, at, zone, moment, day, closes):
    clock.move_to(datetime.fromisoformat(f"2030-{moment}Z"))
    restart_in(zone)
    assert at(moment) == (day, closes)


def test_the_month_begins_in_the_sites_zone(restart_in, clock, stranger):
    clock.move_to(datetime.fromisoformat("2030-05-31T15:00Z"))
    restart_in("Asia/Tokyo")
    assert stranger.get("/seasons/2030-06")["first_day"] == "2030-06-01"


@pytest.mark.parametrize(
    ("zone", "next_closes"),
    [("America/Los_Angeles", "03-16T07:00"), ("Pacific/Auckland", "03-15T11:00")],
)
def test_a_change_begins_with_the_next_day(dailies, restart_in, at, ada, zone, next_closes):
    win(ada)
    restart_in(zone)
    assert at("03-14T23:59") == ("03-14", "03-15T00:00")
    assert at("03-15T00:00") == ("03-15", next_closes)
    restart_in(zone)
    assert at("03-15T01:00") == ("03-15", next_closes)
    sweep()
    past = ada.get(USK)
    assert (past["status"], past["closes_at"]) == ("final", "2030-03-15T00:00:00Z")
    assert board(ada) == [(1, "ada")]
    assert at(next_closes)[0] == "03-16"


def test_a_clock_that_is_set_back_opens_no_day_early(dailies, restart_in, clock, at):
    clock.shift(-24 * 3600)
    restart_in("UTC")
    assert at("03-13T12:00") == ("03-13", "03-14T00:00")
