from datetime import timedelta

import pytest
from django.core.management import CommandError, call_command

from leaderboard.fairplay.jobs import forget_visits
from leaderboard.models import Attempt, Visit
from solitaire.accounts.models import Player
from tests.support.contests import USK, board, give_up, sweep, win
from tests.support.fairplay import browser, in_browser, win_slowly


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
    assert board(ada) == [(1, "ada"), (2, "ben")]
    assert [row["flags"] for row in ada.every(f"{USK}/leaderboard")] == [["pace", "rehearsed"], []]
    assert board(ada, query="board=fair") == board(ada, query="board=fastest") == [(1, "ben")]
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


def test_of_two_who_share_a_browser_only_the_second_has_rehearsed(ada, ben, clock):
    shared = browser()
    game = in_browser(shared, ada).post(f"{USK}/attempt")
    win_slowly(in_browser(shared, ben), clock)
    ada.move(game, "resign")
    assert (flags_of(ada), flags_of(ben)) == ([], ["rehearsed"])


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
