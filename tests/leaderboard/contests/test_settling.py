"""A race, a duel or a tournament has a winner as soon as that is certain, and never before."""

import pytest
from django.core.management import call_command

from leaderboard.contests.attempts import disqualify
from leaderboard.models import Attempt, Bout, Rating
from tests.support.contests import run_jobs, sweep
from tests.support.deals import known_deal
from tests.support.duels import finish, seek
from tests.support.races import game_of, lobby
from tests.support.tournaments import organise, play, standings

pytestmark = pytest.mark.usefixtures("dailies")

LINE = known_deal("usk").line


@pytest.fixture
def duel(ada, ben, clock):
    path = seek(ada)
    seek(ben)
    clock.shift(3)
    ada.get(path)
    return path


@pytest.fixture
def race(ada, ben, cyd, clock):
    path = lobby(ada, ben, cyd)
    ada.post(f"{path}/start")
    clock.shift(3)
    ada.get(path)
    return path


@pytest.mark.long
def test_a_duel_waits_for_a_verdict_that_is_a_dead_letter(duel, ada, ben, fail_adas):
    finish(ada, duel), finish(ben, duel, 20)
    mend = fail_adas()
    assert (ben.get(duel)["winner"], Rating.objects.count()) == (None, 0)
    mend()
    assert ben.get(duel)["winner"] == Rating.objects.latest("rating").player.username == "ada"


@pytest.mark.long
def test_striking_out_a_game_with_no_verdict_ends_the_duel_unrated(duel, ada, ben, fail_adas):
    finish(ada, duel), finish(ben, duel, 20)
    fail_adas()
    disqualify(Attempt.objects.get(player__username="ada"))
    run_jobs()
    assert (ben.get(duel)["status"], Rating.objects.count()) == ("final", 0)


@pytest.mark.long
def test_a_race_waits_for_a_verdict_that_is_a_dead_letter(race, ada, ben, cyd, fail_adas):
    for player, moves in (ada, LINE), (ben, [*LINE[:20], "resign"]), (cyd, ["resign"]):
        player.move(game_of(player, race), *moves)
    mend = fail_adas()
    assert ben.get(race)["status"] == "running"
    mend()
    assert (ben.get(race)["status"], ben.get(race)["players"][0]["player"]) == ("final", "ada")


@pytest.mark.long
def test_a_tournament_waits_for_a_verdict_that_is_a_dead_letter(ada, ben, clock, fail_adas):
    cup = organise(ada, ada, ben, lasts=60)
    sweep()
    play(ada, cup), play(ben, cup, detours=1)
    mend = fail_adas()
    assert ben.get(cup)["status"] == "closed"
    mend()
    assert (ben.get(cup)["status"], standings(ben, cup)[0]) == ("final", (1, "ada"))


def test_a_win_settles_a_duel_and_the_loser_may_finish(duel, ada, ben, clock, monkeypatch):
    clock.shift(30)
    finish(ada, duel)
    sweep()
    settled, game = ben.get(duel), f"/games/{ben.get(duel)['game']}"
    winner, loser = settled["players"]
    assert (settled["status"], settled["winner"]) == ("final", "ada")
    assert (loser["finished"], loser["game"]) == (False, None)
    assert winner["rating_change"] > 0
    assert ben.post(f"{game}/hints", status=403)["code"] == "sealed"

    clock.shift(30)
    finish(ben, duel)
    monkeypatch.setattr("leaderboard.ratings.jobs.rate_from_the_first_change", None)  # not needed
    sweep()
    monkeypatch.undo()
    assert ada.get(duel)["players"][0] == winner
    assert (ada.get(duel)["players"][1]["seconds"], ada.get(game)["status"]) == (60, "won")
    assert not Bout.objects.get().stale
    call_command("audit")


def test_a_game_that_outlasts_its_duel_never_wins_it(duel, ada, ben, clock):
    clock.shift(30)
    finish(ada, duel)
    sweep()
    disqualify(Attempt.objects.get(player__username="ada"))
    for step in sweep, lambda: finish(ben, duel), sweep:
        clock.shift(1)
        step()
        assert (ben.get(duel)["winner"], Rating.objects.count()) == (None, 0)
        assert ben.get("/players/ben")["duels"] == {"played": 1, "won": 0, "drawn": 0}
    call_command("audit")


def test_a_game_that_outlasts_its_race_never_comes_first(race, ada, ben, cyd, clock):
    for player in ada, ben, cyd:
        clock.shift(10)
        player.move(game_of(player, race), *LINE)
        sweep()
    for attempt in Attempt.objects.exclude(player__username="cyd"):
        disqualify(attempt)
    assert [each["rank"] for each in cyd.get(race)["players"]] == [2, None, None]
    assert cyd.get("/players/cyd")["races"]["won"] == 0


@pytest.mark.long
def test_reinstating_a_game_with_no_verdict_leaves_no_winner(duel, ada, ben, fail_adas):
    finish(ada, duel), finish(ben, duel, 20)
    mend, hers = fail_adas(), Attempt.objects.get(player__username="ada")
    disqualify(hers), run_jobs(), disqualify(hers, False)
    assert (ben.get(duel)["status"], ben.get(duel)["winner"]) == ("final", None)
    mend()
    assert ben.get(duel)["winner"] == "ada"


def test_one_who_has_lost_and_walked_away_can_look_for_another_duel(duel, ada, ben):
    finish(ada, duel)
    sweep()
    assert seek(ben) != duel


def test_a_flagged_win_settles_nothing(duel, ada, ben, settings):
    settings.FLAGS = True
    finish(ada, duel)
    sweep()
    assert ben.get(duel)["status"] == "playing"


def test_an_answer_is_beaten_once_its_clock_passes_the_first_games(ada, ben, clock):
    first = seek(ada)
    clock.shift(8)
    ada.get(first)
    clock.shift(100)
    finish(ada, first)
    sweep()
    second = seek(ben)
    clock.shift(8)
    ben.get(second)
    for seconds, winner in (99, None), (2, "ada"):
        clock.shift(seconds)
        sweep()
        assert ben.get(second)["winner"] == winner


def test_a_race_is_settled_when_only_its_last_place_is_left(race, ada, ben, cyd, clock):
    for player, status in (ada, "running"), (ben, "final"):
        clock.shift(10)
        player.move(game_of(player, race), *LINE)
        sweep()
        assert cyd.get(race)["status"] == status
    clock.shift(10)
    cyd.move(game_of(cyd, race), *LINE)
    for _ in "before its verdict", "after it":
        last = ada.get(race)["players"][2]
        assert (last["player"], last["rank"], last["seconds"]) == ("cyd", 3, 30)
        sweep()
    call_command("audit")


def test_a_race_is_not_settled_while_a_player_can_pass_one_who_stopped(race, ada, ben, cyd):
    ada.move(game_of(ada, race), *LINE), ben.move(game_of(ben, race), *LINE[:20], "resign")
    sweep()
    assert cyd.get(race)["status"] == "running"


@pytest.mark.parametrize("kind", ["duel", "race"])
def test_a_player_who_neither_looks_nor_moves_is_away(request, kind, ada, ben, clock):
    def away():
        return {each["player"] for each in ada.get(path)["players"] if each["away"]} - {"cyd"}

    path = request.getfixturevalue(kind)
    game = game_of(ben, path)
    for sign_of_life in lambda: ben.get(path), lambda: ben.move(game, LINE[0]):
        clock.shift(13)
        assert away() == {"ben"}
        sign_of_life()
        assert away() == set()
