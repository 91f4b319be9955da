from contextlib import suppress
from datetime import timedelta
from importlib import import_module
from itertools import product
from unittest.mock import Mock

import pytest
from django.apps import apps
from django.core.management import CommandError, call_command
from django.db import OperationalError, transaction

from leaderboard.contests.attempts import disqualify
from leaderboard.models import Attempt, Bout, Rating
from leaderboard.ratings import audit, updates
from leaderboard.ratings.jobs import rate_bouts, replay_bouts
from leaderboard.ratings.updates import TO_REPLAY, rate
from solitaire.accounts.models import Player
from solitaire.accounts.players import delete_account, set_banned
from tests.support.contests import sweep
from tests.support.deals import stock
from tests.support.duels import finish, live_duel, seek
from tests.support.fairplay import appoint

pytestmark = pytest.mark.usefixtures("dailies")


def ratings(viewer):
    return {row["player"]: row["rating"] for row in viewer.every("/ratings/usk")}


@pytest.mark.long
def test_they_are_listed_counted_once_and_rebuilt_alike(ada, ben, cyd, clock):
    for winner, loser in (ada, ben), (ben, cyd), (ada, cyd), (ada, ben):
        live_duel(winner, loser, clock)
    kept = ada.every("/ratings/usk")
    assert [(row["player"], row["games"]) for row in kept] == [("ada", 3), ("ben", 3), ("cyd", 2)]
    assert {"player": "ada", **ben.get("/players/ada")["ratings"]["usk"]} == kept[0]
    assert kept[0]["provisional"]
    call_command("audit")

    rate(list(Bout.objects.all()))
    assert ada.every("/ratings/usk") == kept
    Rating.objects.update(rating=9999)
    with pytest.raises(CommandError):
        call_command("audit")
    call_command("rebuild")
    assert ada.every("/ratings/usk") == kept
    clock.shift(timedelta(days=30))
    assert ratings(ada) == {}


@pytest.mark.long
@pytest.mark.parametrize("ruling", ["disqualified", "banned", "banned after leaving"])
def test_a_ruling_gives_the_opponents_points_back(ada, ben, cyd, clock, ruling):
    live_duel(ben, cyd, clock)
    before = ratings(ben)
    live_duel(ada, ben, clock)
    assert ratings(ben)["ben"] < before["ben"]
    cheat = Player.objects.get(username="ada")
    if ruling == "banned after leaving":
        delete_account(cheat)
        sweep()
    if ruling.startswith("banned"):
        set_banned(cheat, True)
    else:
        disqualify(Attempt.objects.get(player__username="ada"))
    sweep()
    assert ratings(ben) == before
    call_command("audit")


def test_a_flagged_win_gains_nothing_until_it_is_cleared(ada, ben, cyd, clock, settings):
    settings.FLAGS = True
    duel = seek(ada)
    seek(ben)
    clock.shift(3)
    finish(ada, duel), finish(ben, duel, 0)
    sweep()
    assert (ada.get(duel)["winner"], ratings(ada)) == ("ada", {})
    assert ada.get("/players/ada")["duels"]["won"] == 0
    (case,) = appoint(cyd).every("/cases")
    cyd.post(f"/cases/{case['id']}/ruling", {"verdict": "cleared"})
    sweep()
    assert ratings(ada)["ada"] > ratings(ada)["ben"]


@pytest.mark.long
def test_only_wins_over_those_who_have_met_nobody_else_are_limited(ada, ben, cyd, visitor, clock):
    stock("usk")
    for number in range(4):
        live_duel(ada, visitor().register(f"throwaway{number}"), clock)
    assert ratings(ada)["ada"] == 1700
    live_duel(ben, cyd, clock)
    live_duel(ada, ben, clock)
    assert ratings(ada)["ada"] > 1700
    call_command("audit")


@pytest.mark.long
def test_duels_that_were_rated_before_the_limit_keep_their_points(ada, visitor, clock, monkeypatch):
    with monkeypatch.context() as released:
        released.setattr("leaderboard.ratings.updates._has_met_only", lambda *players: False)
        for number in range(4):
            live_duel(ada, visitor().register(f"throwaway{number}"), clock)
    kept = ratings(ada)
    assert kept["ada"] > 1700
    call_command("audit")
    call_command("rebuild")
    assert ratings(ada) == kept


def test_a_ban_replays_only_from_that_players_first_duel(ada, ben, cyd, clock, monkeypatch):
    for winner, loser in (ben, cyd), (ada, ben), (cyd, ben):
        live_duel(winner, loser, clock)
    kept, numbers, moved = ada.every("/ratings/usk"), [], updates._moved
    cheat = Player.objects.get(username="ada")
    with monkeypatch.context() as watched:
        watched.setattr(
            updates, "_moved", lambda b, *rest: numbers.append(b.number) or moved(b, *rest)
        )
        set_banned(cheat, True)
        rate_bouts()
        assert numbers == []
        sweep()
    assert numbers == [2, 3]
    call_command("audit")
    set_banned(cheat, False)
    sweep()
    assert ben.every("/ratings/usk") == kept


def test_a_replay_in_steps_survives_whatever_comes_between_them(
    ada, ben, cyd, visitor, clock, monkeypatch
):
    stock("usk")
    dee = visitor().register("dee")
    for pair in (ben, cyd), (ada, ben), (cyd, dee), (dee, ada), (ben, dee), (ada, cyd), (cyd, ben):
        live_duel(*pair, clock)
    Bout.objects.filter(number=7).update(number=None, before=None, after=None, stale=True)
    audit.rebuild()  # the last is now a new bout, yet to be rated
    moved, replayed = updates._moved, []
    monkeypatch.setattr(updates, "_moved", lambda *all: replayed.append(all) or moved(*all))

    def ban(name, banned=True):
        set_banned(Player.objects.get(pk=keys[name]), banned)

    def crash():
        with monkeypatch.context() as broken, suppress(OperationalError):
            broken.setattr(updates, "_save_ratings", Mock(side_effect=OperationalError))
            replay_bouts()

    def forget_priors():
        Bout.objects.update(priors=[], stale=True)

    def step():
        replayed.clear()
        replay_bouts()
        assert len(replayed) <= updates.STEP

    keys = dict(Player.objects.values_list("username", "pk"))
    events = rate_bouts, crash, forget_priors, lambda: ban("ben"), lambda: ban("ada", False)
    for size, steps_before, event in product((1, 2), range(4), events):
        monkeypatch.setattr(updates, "STEP", size)
        with transaction.atomic():
            ban("ada")
            for _ in range(steps_before):
                step()
            event(), step(), rate_bouts()
            for _ in range(7):
                step()
            assert not TO_REPLAY.rows().exists()
            assert list(audit.faults()) == []
            transaction.set_rollback(True)


def test_bouts_of_an_earlier_version_are_given_their_priors(ada, ben, clock):
    live_duel(ada, ben, clock), live_duel(ben, ada, clock)
    kept = ada.every("/ratings/usk")
    Bout.objects.update(priors=[])
    import_module("leaderboard.migrations.0019_priors_of_bouts").have_them_replayed(apps, None)
    call_command("audit")
    sweep()
    assert ada.every("/ratings/usk") == kept
    call_command("audit")
