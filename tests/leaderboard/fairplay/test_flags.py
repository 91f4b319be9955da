from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from django.core.management import CommandError, call_command

from leaderboard.boards.jobs import rank_pending
from leaderboard.contests.jobs import verify_attempts
from leaderboard.dailies.jobs import judge_solutions
from leaderboard.fairplay.jobs import forget_visits
from leaderboard.models import Attempt, Visit
from solitaire.accounts.models import Player
from tests.support.contests import DAY, USK, board, give_up, sweep, win
from tests.support.fairplay import browser, in_browser, win_slowly
from tests.support.visitors import PASSWORD


def flags_of(player):
    sweep()
    return player.get(USK)["attempt"]["flags"]


def test_the_cheat_who_looks_as_a_guest_and_posts_a_solution_is_set_aside(guest, ada, ben, clock):
    shared = browser()
    in_browser(shared, guest).post(f"{USK}/attempt")
    win(in_browser(shared, ada))
    win_slowly(ben, clock, detours=3)
    assert flags_of(ada) == ["pace", "rehearsed"]
    assert flags_of(ben) == []
    everyone = ada.every(f"{USK}/leaderboard?board=ranked")
    assert [(row["player"], row["flags"]) for row in everyone] == [
        ("ada", ["pace", "rehearsed"]),
        ("ben", []),
    ]
    for query in "", "board=fair", "board=fastest", "board=shortest":
        assert board(ada, query=query) == [(1, "ben")]
    assert ada.get(f"{USK}/distribution")["total"] == 1
    assert ada.get(f"{USK}/leaderboard?board=fair")["me"] is None
    assert (ada.get(USK)["players"], ada.get(USK)["set_aside"]) == (2, 1)
    call_command("audit")


def test_fastest_has_wins_alone_by_their_time(ada, ben, cyd, clock):
    win_slowly(ada, clock, minutes=9)
    win_slowly(ben, clock, minutes=2, detours=5)
    give_up(cyd)
    sweep()
    assert board(ada, query="board=fair") == [(1, "ada"), (2, "ben"), (3, "cyd")]
    assert board(ada, query="board=fastest") == [(1, "ben"), (2, "ada")]


def test_of_two_new_accounts_that_share_a_browser_only_the_second_has_rehearsed(ada, ben, clock):
    shared = browser()
    game = in_browser(shared, ada).post(f"{USK}/attempt")
    win_slowly(in_browser(shared, ben), clock)
    ada.move(game, "resign")
    assert (flags_of(ada), flags_of(ben)) == ([], ["rehearsed"])


def test_the_second_of_a_family_is_not_flagged_and_only_moderators_know(ada, ben, moderator, clock):
    give_up(ada)
    clock.shift(timedelta(days=1))
    daily, tablet = "/dailies/2030-03-15/usk", browser()
    sweep()
    for player in ada, ben:
        give_up(in_browser(tablet, player), daily)
    sweep()
    assert board(ben, daily) == [(1, "ada"), (1, "ben")]
    assert moderator.every("/cases") == []
    for name in "ada", "ben":
        moderator.post("/reports", {"contest": daily[1:], "player": name})
    shared = {
        case["player"]: "same_browser" in case["signals"] for case in moderator.every("/cases")
    }
    assert shared == {"ada": False, "ben": True}


@pytest.mark.parametrize("registers", [False, True])
def test_a_guest_with_earlier_results_still_makes_a_rehearsal(guest, ada, clock, registers):
    give_up(guest)
    clock.shift(timedelta(days=1))
    daily, shared = "/dailies/2030-03-15/usk", browser()
    sweep()
    give_up(in_browser(shared, guest), daily)
    clock.shift(1)
    if registers:
        guest.patch("/me", {"username": "gus", "password": PASSWORD})
    give_up(in_browser(shared, ada), daily)
    sweep()
    assert ada.get(daily)["attempt"]["flags"] == ["rehearsed"]


def test_a_result_of_the_same_day_does_not_vouch_for_an_account(ada, ben, clock):
    give_up(ada, f"/dailies/{DAY}/klondike")
    sweep()
    clock.shift(3600)
    shared = browser()
    for player in ada, ben:
        give_up(in_browser(shared, player))
    assert flags_of(ben) == ["rehearsed"]


def test_the_same_day_is_the_sites_own(ada, ben, clock, settings):
    give_up(ada, f"/dailies/{DAY}/klondike")
    sweep()
    clock.move_to(datetime.fromisoformat("2030-03-15T01:00Z"))
    sweep()
    daily, shared = "/dailies/2030-03-15/usk", browser()
    for player in ada, ben:
        give_up(in_browser(shared, player), daily)
    settings.SITE_ZONE = ZoneInfo("America/Los_Angeles")  # where it is still the 14th
    verify_attempts()
    assert Attempt.objects.get(player__username="ben").flags == ["rehearsed"]


def test_a_flagged_win_earns_nothing_until_it_is_cleared(ada, moderator):
    def earned():
        sweep()
        profile = ada.get("/players/ada")
        wins = [record["wins"] for record in profile["variants"]]
        return profile["streak"]["best"], wins, board(ada, query="board=shortest")

    win(ada)
    judge_solutions(), rank_pending()
    assert board(ada, query="board=shortest") == []  # before the attempt is verified
    assert earned() == (0, [], [])
    (case,) = moderator.every("/cases")
    moderator.post(f"/cases/{case['id']}/ruling", {"verdict": "cleared"})
    assert earned() == (1, [1], [(1, "ada")])
    call_command("audit")


def test_one_address_alone_sets_nobody_aside(ada, ben, clock):
    for player in ada, ben:
        win_slowly(in_browser(browser(), player), clock)
    assert flags_of(ada) == flags_of(ben) == []


def test_deleting_the_guest_does_not_hide_the_rehearsal(guest, ada, clock):
    shared = browser()
    in_browser(shared, guest).post(f"{USK}/attempt")
    guest.delete("/me")
    win_slowly(in_browser(shared, ada), clock)
    assert flags_of(ada) == ["rehearsed"]


def test_opening_the_game_in_the_rehearsing_browser_counts_too(guest, ada, clock):
    shared = browser()
    in_browser(shared, guest).post(f"{USK}/attempt")
    game = ada.post(f"{USK}/attempt")
    shared.force_login(Player.objects.get(username="ada"))
    shared.get(f"/games/{game['id']}")
    win_slowly(ada, clock)
    assert flags_of(ada) == ["rehearsed"]


def test_a_bot_may_be_as_quick_as_it_likes(visitor):
    bot = visitor().register("robot", bot=True)
    win(bot)
    assert flags_of(bot) == []


def test_browsers_and_addresses_are_hashed_and_forgotten_thirty_days_after(ada, clock):
    own = browser()
    give_up(in_browser(own, ada))
    stored = str(list(Visit.objects.values()))
    assert own.cookies["browser"].value not in stored
    assert "127.0.0.1" not in stored
    clock.shift(timedelta(days=1))
    sweep()
    for wait, left in (timedelta(days=30, seconds=-1), 1), (timedelta(seconds=1), 0):
        clock.shift(wait)
        forget_visits()
        assert Visit.objects.count() == left


def test_audit_finds_a_lost_flag_and_rebuild_puts_it_back(ada):
    win(ada)
    sweep()
    Attempt.objects.update(flags=[])
    with pytest.raises(CommandError):
        call_command("audit")
    call_command("rebuild")
    assert flags_of(ada) == ["pace"]
    call_command("audit")
