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


def test_a_streak_lasts_until_a_whole_day_is_missed(ada, clock):
    win_days(ada, clock, 2)
    assert streak(ada) == (2, 2)
    clock.shift(timedelta(days=1))
    assert streak(ada) == (0, 2)
    win_days(ada, clock, 1)
    assert streak(ada) == (1, 2)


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


def test_a_disqualification_breaks_a_streak(ada, clock):
    win_days(ada, clock, 4)
    disqualify(Attempt.objects.get(contest__path="dailies/2030-03-16/usk"))
    assert streak(ada) == (1, 2)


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
