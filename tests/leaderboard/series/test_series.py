from datetime import timedelta

import pytest
from django.core.management import call_command

from leaderboard.models import Series, Standing, Tournament
from leaderboard.series.jobs import advance_series
from leaderboard.series.scheduling import advance
from solitaire.accounts.models import Notice, Player
from solitaire.accounts.players import set_banned
from tests.support.contests import sweep
from tests.support.deals import known_deal, stock
from tests.support.tournaments import WEEKLY, events, play, repeat, standings, terms
from tests.support.visitors import PASSWORD

DAY, WEEK = timedelta(days=1), timedelta(weeks=1)


@pytest.fixture(autouse=True)
def stocked(db, clock, settings):
    settings.DAILY_VARIANTS = []
    stock("usk", copies=12)


@pytest.fixture
def wait(clock):
    def wait(*spans):
        for span in spans:
            clock.shift(span)
            advance_series()

    return wait


@pytest.fixture
def ban(django_capture_on_commit_callbacks, monkeypatch):
    monkeypatch.setattr("solitaire.jobs.registry.Job.nudge", lambda job: None)

    def ban(name):
        with django_capture_on_commit_callbacks(execute=True):
            set_banned(Player.objects.get(username=name), True)

    return ban


def starts(viewer, series):
    return [viewer.get(each)["starts_at"][5:16] for each in events(viewer, series)]


def league(viewer, series):
    rows = viewer.every(f"{series}/standings")
    return [(row["player"], row["points"], row["events"], row["wins"]) for row in rows]


def test_the_next_event_is_made_when_the_last_starts_until_the_count(ada, wait):
    series = repeat(ada, count=4, description="Weekly.")
    wait(59)
    assert starts(ada, series) == ["03-14T12:01"]
    wait(1, WEEK, WEEK)
    assert starts(ada, series) == ["03-14T12:01", "03-21T12:01", "03-28T12:01", "04-04T11:01"]
    last = ada.get(events(ada, series)[-1])
    assert (last["description"], f"/series/{last['series']}") == ("Weekly.", series)
    wait(WEEK, WEEK)
    assert (ada.get(series)["status"], len(events(ada, series))) == ("ended", 4)


def test_one_that_starts_now_has_its_next_event_at_once(ada):
    assert starts(ada, repeat(ada, starts_in=0)) == ["03-14T12:00", "03-21T12:00"]


def test_a_server_that_was_down_makes_no_event_twice_and_none_in_the_past(ada, clock):
    series = repeat(ada, every="day")
    seen_by_two_workers = [Series.objects.get(), Series.objects.get()]
    clock.shift(5 * DAY + timedelta(minutes=2))
    for stale in seen_by_two_workers:
        advance(stale)
    assert starts(ada, series) == ["03-14T12:01", "03-20T12:01"]


def test_a_single_event_is_skipped_or_moved_and_the_series_carries_on(ada, wait):
    series = repeat(ada)
    ada.delete(events(ada, series)[0])
    wait(0)
    ada.patch(events(ada, series)[0], {"starts_at": "2030-03-20T12:00:00Z"})
    ada.patch(series, {"name": "Renamed"})
    wait(6 * DAY)
    assert starts(ada, series) == ["03-20T12:00", "03-28T12:01"]


def test_three_unplayed_events_pause_it_until_it_is_resumed(ada, ben, wait):
    series = repeat(ada, every="day")
    ada.post(f"{series}/organisers", {"player": "ben"})
    wait(60, DAY, DAY, 3599)
    assert ada.get(series)["status"] == "active"
    wait(1, 60)
    paused = ada.get(series)
    assert (paused["status"], paused["pause_reason"]) == ("paused", "unplayed")
    assert len(paused["tournaments"]) == 3
    told = Notice.objects.values_list("player__username", "message")
    assert sorted(told) == [(name, {"type": "series", "series": paused}) for name in ("ada", "ben")]
    assert ben.patch(series, {"paused": False})["status"] == "active"
    wait(0, DAY)
    assert starts(ada, series)[3:] == ["03-17T12:01", "03-18T12:01"]


def test_a_game_keeps_it_going(ada, wait):
    series = repeat(ada, every="day")
    wait(60, DAY)
    sweep()
    ada.post(f"{events(ada, series)[1]}/join")
    play(ada, events(ada, series)[1], resign_after=0)
    wait(DAY, DAY, 3600)
    assert ada.get(series)["status"] == "active"
    wait(DAY)
    assert ada.get(series)["status"] == "paused"


def test_a_change_reaches_the_next_event_and_not_the_running_one(ada, wait):
    series = repeat(ada, starts_in=0)
    change = {"name": "New", "undo": False, "rounds": [{"variant": "usk"}] * 2, "notice": "Hi"}
    ada.patch(series, change | {"starts_at": "2030-03-15T18:00:00Z", "every": "day"})
    wait(DAY + timedelta(hours=6))
    found = [ada.get(each) for each in events(ada, series)]
    assert [(t["name"], t["undo"], len(t["rounds"]), t["notice"], t["ends_at"]) for t in found] == [
        ("Friday Cup", True, 1, "Hi", "2030-03-14T13:00:00Z"),
        ("New", False, 2, "Hi", "2030-03-15T19:00:00Z"),
        ("New", False, 2, "Hi", "2030-03-16T19:00:00Z"),
    ]
    assert "starts_at" in ada.patch(series, {"starts_at": "2030-03-15T18:00:00Z"}, 400)["fields"]
    assert ada.patch(series, {"count": 2})["status"] == "ended"
    assert len(events(ada, series)) == 2


def test_ending_it_keeps_what_has_started(ada, ben, stranger):
    series = repeat(ada, starts_in=0)
    running, coming = events(stranger, series)
    ben.delete(series, status=403)
    ben.patch(series, {"name": "Mine"}, 403)
    ada.delete(series, status=204)
    assert (events(ada, series), ada.get(running)["status"]) == ([running], "running")
    ada.get(coming, 404)
    for change in {"paused": False}, {"every": "day"}:
        ada.patch(series, change, 409)
    assert ada.patch(series, {"name": "Old", "best_events": 1})["starts_at"] is None


def test_a_chosen_deal_is_used_once(ada):
    series = repeat(ada, [{"variant": "usk", "seed": known_deal("usk").seed}], starts_in=0)
    assert [ada.get(t)["rounds"][0]["chosen_by"] for t in events(ada, series)] == ["ada", None]
    assert ada.get(series)["rounds"] == [{"variant": "usk"}]
    ada.patch(series, {"paused": True, "rounds": [{"variant": "usk", "seed": "1"}]}, 400)


@pytest.mark.parametrize(
    ("wrong", "field"),
    [
        ({"time_zone": "../../etc/passwd"}, "time_zone"),
        ({"time_zone": "Europe"}, "time_zone"),
        ({"every": "year"}, "every"),
        ({"count": 0}, "count"),
        ({"every": "day", "ends_at": "2030-03-16T12:00:00Z"}, "ends_at"),
        ({"starts_at": "9999-12-31T23:30:00Z"}, "starts_at"),
        ({"notice": "x" * 281}, "notice"),
    ],
)
def test_bad_terms_are_refused_with_their_field(ada, wrong, field):
    assert field in ada.post("/series", terms(**WEEKLY) | wrong, 400)["fields"]
    assert field in ada.patch(repeat(ada), wrong, 400)["fields"]


def test_series_have_limits_of_their_own(ada, guest, wait, monkeypatch):
    monkeypatch.setattr("leaderboard.series.lifecycle.MOST_UNENDED", 1)
    monkeypatch.setattr("leaderboard.tournaments.lifecycle.MOST_UNFINISHED", 1)
    monkeypatch.setattr("leaderboard.tournaments.lifecycle.MOST_ROUNDS_A_DAY", 1)
    guest.post("/series", terms(**WEEKLY), 403)
    series = repeat(ada)
    ada.post("/tournaments", terms(["usk"]), 201)
    assert "1 series" in ada.post("/series", terms(**WEEKLY), 400)["detail"]
    wait(60)
    assert (ada.get(series)["pause_reason"], len(events(ada, series))) == ("blocked", 1)
    assert "1 round in a day" in ada.patch(series, {"paused": False}, 400)["detail"]


def test_a_game_that_has_lost_its_contests_pauses_it_until_it_is_replaced(ada, wait):
    series = repeat(ada)
    Series.objects.update(variants=["withdrawn"])
    wait(60)
    assert "Replace the rounds" in ada.patch(series, {"paused": False}, 400)["detail"]
    ada.patch(series, {"paused": False, "rounds": [{"variant": "usk"}]})
    assert len(events(ada, series)) == 2


def test_it_passes_to_a_co_organiser_and_ends_with_the_last(
    ada, ben, stranger, wait, ban, django_capture_on_commit_callbacks
):
    series = repeat(ada)
    ada.post(f"{series}/organisers", {"player": "ben"})
    wait(60)
    assert [ada.get(each)["co_organisers"] for each in events(ada, series)] == [["ben"]] * 2
    with django_capture_on_commit_callbacks(execute=True):
        ada.delete("/me", {"current_password": PASSWORD})
    wait(WEEK)
    assert ben.get(series)["organiser"] == ben.get(events(ben, series)[2])["organiser"] == "ben"
    ban("ben")
    assert (stranger.get(series)["status"], len(events(stranger, series))) == ("ended", 2)


def test_a_clubs_series_is_private_is_run_by_the_club_and_ends_with_it(ada, ben, cyd, wait):
    club = ada.post("/clubs", {"name": "Club"})
    ben.post(f"/invitations/{club['invite']}")
    series = repeat(ada, club=club["id"])
    for path in series, f"{series}/standings", f"{series}/standings.csv":
        cyd.get(path, 404)
    assert (len(ben.every(f"/series?club={club['id']}")), cyd.every("/series")) == (1, [])
    ada.patch(f"/clubs/{club['id']}", {"organiser": "ben"})
    ada.delete(f"/clubs/{club['id']}/members/ada")
    wait(60)
    ada.get(series, 404)
    assert ben.get(events(ben, series)[1])["organiser"] == "ben"
    ben.delete(f"/clubs/{club['id']}/members/ben?close=true")
    sweep()
    assert (Series.objects.get().status, ben.every("/series")) == ("ended", [])
    assert not Tournament.objects.filter(cancelled=False).exists()


def hold(event, clock, *in_order):
    sweep()
    for detours, player in enumerate(in_order):
        player.post(f"{event}/join")
        play(player, event, detours=detours)
    clock.shift(DAY)
    sweep()


def test_the_league_counts_the_best_events_and_follows_rulings_and_bans(ada, ben, cyd, clock, ban):
    series = repeat(ada, starts_in=0, every="day", name="=Cup")
    ada.post(f"{events(ada, series)[1]}/join")  # and never plays it
    hold(events(ada, series)[0], clock, ben, cyd, ada)
    hold(events(ada, series)[1], clock, cyd, ben)
    assert league(ada, series) == [("cyd", 167, 2, 1), ("ben", 150, 2, 1), ("ada", 34, 1, 0)]
    assert "1,cyd,167,2,1,'=Cup" in ada.request("GET", f"{series}/standings.csv").text
    ada.patch(series, {"best_events": 1})
    sweep()
    assert standings(ada, series) == [(1, "ben"), (1, "cyd"), (3, "ada")]

    ruling = {"player": "ben", "state": "disqualified", "reason": "Helped."}
    ada.post(f"{events(ada, series)[0]}/entrants", ruling)
    sweep()
    assert league(ada, series) == [("cyd", 100, 2, 2), ("ada", 50, 1, 0), ("ben", 50, 1, 0)]
    ban("cyd")
    sweep()
    table = [("ada", 100, 1, 1), ("ben", 100, 1, 1)]
    assert league(ada, series) == table

    Standing.objects.all().delete()
    call_command("rebuild")
    call_command("audit")
    assert league(ada, series) == table
    ada.get(series.replace("series", "seasons"), 404)
    assert [each["id"] for each in ada.every("/seasons")] == ["2030-03"]


def test_opening_a_clubs_series_shows_outsiders_nothing_that_was_private(ada, ben, clock):
    series = repeat(ada, starts_in=0, club=ada.post("/clubs", {"name": "Club"})["id"])
    hold(events(ada, series)[0], clock, ada)
    assert league(ada, series) == [("ada", 100, 1, 1)]
    ada.patch(series, {"entry": "public"})
    sweep()
    (coming,) = events(ben, series)
    assert (ben.get(coming)["status"], league(ben, series)) == ("scheduled", [])
