from datetime import timedelta

import pytest
from django.utils import timezone

from leaderboard.contests.attempts import disqualify
from leaderboard.models import Attempt
from tests.support.contests import DAY, USK, give_up, sweep, win

pytestmark = pytest.mark.usefixtures("dailies")


def streak(player):
    shown = player.get(f"/players/{player.name}")["streak"]
    return shown["current"], shown["best"]


def win_days(player, clock, days):
    for _ in range(days):
        win(player, f"/dailies/{timezone.now().date()}/usk")
        clock.shift(timedelta(days=1))
        sweep()


def win_at(player, clock, moment, variant="usk"):
    clock.move_to(moment)
    sweep()
    win(player, f"/dailies/{timezone.now().date()}/{variant}")
    sweep()


@pytest.mark.long
def test_a_streak_lasts_until_49_hours_after_its_last_win_began(ada, clock):
    win_days(ada, clock, 2)
    clock.move_to("2030-03-17T12:59:59Z")
    assert streak(ada) == (2, 2)
    assert ada.get("/players/ada")["streak"]["deadline"].startswith("2030-03-17T13:00:00")
    clock.shift(1)
    assert ada.get("/players/ada")["streak"] == {"current": 0, "best": 2, "deadline": None}
    win_days(ada, clock, 1)
    assert streak(ada) == (1, 2)


def test_a_win_on_each_of_ones_own_days_keeps_a_streak(ada, clock):
    win_at(ada, clock, "2030-03-15T22:03:00Z")  # Friday at 15:03 in Los Angeles
    win_at(ada, clock, "2030-03-17T00:08:00Z")  # Saturday at 17:08
    assert streak(ada) == (2, 2)


@pytest.mark.long
def test_a_second_win_on_one_day_adds_nothing_but_time(ada, clock):
    win_at(ada, clock, "2030-03-14T12:00:00Z")
    win_at(ada, clock, "2030-03-14T23:00:00Z", "klondike")
    assert streak(ada) == (1, 1)
    win_at(ada, clock, "2030-03-16T23:30:00Z")
    assert streak(ada) == (2, 2)


def test_an_attempt_that_began_in_time_decides_a_streak(ada, clock):
    win_days(ada, clock, 1)
    clock.move_to("2030-03-16T12:59:00Z")
    sweep()
    game = ada.post("/dailies/2030-03-16/usk/attempt")
    clock.shift(3600)
    assert streak(ada) == (1, 1)
    ada.move(game, "resign")
    sweep()
    assert streak(ada) == (0, 1)


def test_a_streak_survives_an_attempt_across_midnight_and_a_late_verification(ada, clock):
    win_days(ada, clock, 1)
    clock.move_to("2030-03-15T23:59:00Z")
    ada.post("/dailies/2030-03-15/usk/attempt")
    clock.shift(120)
    assert streak(ada) == (1, 1)
    win(ada, "/dailies/2030-03-15/usk")
    clock.shift(timedelta(hours=9))
    assert streak(ada) == (1, 1)
    sweep()
    assert streak(ada) == (2, 2)


@pytest.mark.long
def test_disqualifications_can_break_a_streak(ada, clock):
    win_days(ada, clock, 4)
    for day in 15, 16:
        disqualify(Attempt.objects.get(contest__path=f"dailies/2030-03-{day}/usk"))
    assert streak(ada) == (1, 1)


def test_the_record_counts_attempts_and_not_practice(ada, stranger, clock):
    game = win(ada, detours=2)
    give_up(ada, f"/dailies/{DAY}/klondike")
    ada.move(ada.post(f"{USK}/practice"), "resign")
    clock.shift(timedelta(days=1))
    give_up(ada, "/dailies/2030-03-15/usk")
    sweep()
    profile = stranger.get("/players/ADA")
    assert profile["calendar"] == [
        {"day": DAY, "attempts": 2, "wins": 1},
        {"day": "2030-03-15", "attempts": 1, "wins": 0},
    ]
    assert profile["variants"][0] == {
        "variant": "usk",
        "attempts": 2,
        "wins": 1,
        "win_rate": 0.5,
        "fewest_moves": game["moves"],
        "moves_over_par": 4,
    }
