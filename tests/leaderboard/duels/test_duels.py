from datetime import timedelta
from itertools import count

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.models import Deal
from leaderboard.duels.matching import match
from leaderboard.duels.progress import progress_of
from leaderboard.duels.sockets import _changed_duels
from leaderboard.models import Rating, Seat
from solitaire.accounts.players import new_guest
from tests.support.contests import sweep
from tests.support.deals import stock
from tests.support.duels import finish, live_duel, seek
from tests.support.fairplay import browser, in_browser
from tests.support.visitors import PASSWORD
from tests.support.waiting import eventually

pytestmark = pytest.mark.usefixtures("dailies")


def played_first(player, clock, moves=None, seconds=100):
    duel = seek(player)
    clock.shift(8)
    assert player.get(duel)["status"] == "playing"
    clock.shift(seconds)
    finish(player, duel, moves)
    sweep()
    return duel


@pytest.mark.long
def test_two_who_seek_together_play_live(ada, ben, stranger, clock):
    duel = seek(ada)
    assert (ada.get(duel)["status"], seek(ada, 200)) == ("seeking", duel)
    assert seek(ben) == duel
    found = ada.get(duel)
    assert (found["mode"], found["opponent"], found["game"]) == ("live", "ben", None)
    assert ada.delete(duel, status=409)["code"] == "closed"

    clock.shift(3)
    ours, theirs = (each.get(f"/games/{each.get(duel)['game']}") for each in (ada, ben))
    assert (ours["piles"], ours["deadline"]) == (theirs["piles"], theirs["deadline"])
    assert seek(ben, 200) == duel
    finish(ben, duel, -2)
    sweep()
    assert (ben.get(duel)["status"], ada.get(duel)["players"][1]["cleared"]) == ("waiting", 50)
    assert ada.get(f"/games/{theirs['id']}", 403)["code"] == "sealed"
    stranger.get(duel, 404)

    finish(ada, duel)
    sweep()
    final = stranger.get(duel)
    assert (final["status"], final["winner"], final["rated"]) == ("final", "ada", True)
    assert [side["game"] for side in final["players"]] == [ours["id"], theirs["id"]]
    assert final["players"][0]["rating_change"] == -final["players"][1]["rating_change"] > 0


def test_the_range_widens_and_each_keeps_their_own_id(ada, ben, cyd, clock):
    live_duel(ada, cyd, clock)
    Rating.objects.filter(player__username="ada").update(rating=2000)
    ours, theirs = seek(ada), seek(ben)
    clock.shift(3)
    assert ada.get(ours)["opponent"] is None
    clock.shift(1)
    assert (ada.get(ours)["opponent"], ben.get(theirs)["opponent"]) == ("ben", "ada")
    assert seek(ada, 200) == ours != theirs == seek(ben, 200)


def test_in_turns_the_second_races_a_recording_and_knows_nothing_ahead(ada, ben, clock):
    first = played_first(ada, clock)
    assert (ada.get(first)["status"], ada.get(first)["opponent"]) == ("waiting", None)
    second = seek(ben)
    assert "'ada'" not in str(ben.get(second))
    clock.shift(8)
    for seconds, seen in (0, (0, False)), (99, (0, False)), (2, (52, True)):
        clock.shift(seconds)
        ghost = ben.get(second)["players"][0]
        assert (ghost["player"], ghost["recording"]) == ("ada", True)
        assert (ghost["cleared"], ghost["won"]) == seen
    finish(ben, second)
    sweep()
    assert ada.get(first)["winner"] == ben.get(second)["winner"] == "ada"
    assert [each["opponent"] for each in ada.every("/me/duels")] == ["ben"]


@pytest.mark.long
def test_walking_away_loses_and_equal_progress_draws(ada, ben, cyd, clock):
    for moves, winner in (-2, "ada"), (0, None):
        first = played_first(ada, clock, moves)
        second = seek(ben)
        clock.shift(8)
        clock.shift(ben.get(second)["seconds"])
        sweep()
        assert (ada.get(first)["status"], ada.get(first)["winner"]) == ("final", winner)
    assert cyd.get("/players/ada")["duels"] == {"played": 2, "won": 1, "drawn": 1}


@pytest.mark.long
def test_an_unanswered_duel_ends_unrated_after_three_days(ada, ben, clock):
    duel = played_first(ada, clock)
    clock.shift(timedelta(days=3))
    sweep()
    ended = ada.get(duel)
    assert (ended["status"], ended["winner"], ended["rated"]) == ("final", None, False)
    assert ben.get(played_first(ben, clock))["opponent"] is None


@pytest.mark.long
def test_nobody_meets_themselves_their_browser_or_the_other_species(
    ada, ben, visitor, clock, settings
):
    settings.FLAGS = True
    shared, bot = browser(), visitor().register("robot", bot=True)
    players = [in_browser(shared, ada), in_browser(shared, ada), in_browser(shared, ben), bot]
    for player in players:
        assert player.get(played_first(player, clock, 0))["opponent"] is None
    duels = [seek(player) for player in players[1:]]
    assert [p.get(duel)["opponent"] for p, duel in zip(players[1:], duels, strict=True)] == [
        None
    ] * 3
    clock.shift(timedelta(days=3))
    sweep()
    assert not Seat.objects.filter(duel__finalised_at__isnull=False).exclude(browser="")


def test_a_guest_plays_unrated(ada, guest, clock):
    duel = ada.get(live_duel(ada, guest, clock))
    assert (duel["winner"], duel["rated"], ada.get("/players/ada")["ratings"]) == ("ada", False, {})


def test_a_search_can_be_given_up_and_waits_for_a_deal(ada, ben, clock):
    Deal.objects.filter(use="reserve").delete()
    duel, other = seek(ada), seek(ben)
    clock.shift(8)
    assert ada.get(duel)["waiting_for_deal"]
    ben.delete(other), ben.get(other, 404)
    stock("usk")
    assert ada.get(duel)["status"] == "playing"


def test_a_departed_player_is_not_met(ada, ben, django_capture_on_commit_callbacks):
    seek(ada)
    with django_capture_on_commit_callbacks(execute=True):
        ada.delete("/me", {"current_password": PASSWORD})
    assert ben.get(seek(ben))["opponent"] is None


def test_a_rematch_that_was_kept_for_a_departed_player_is_open_to_anyone(
    ada, ben, cyd, clock, django_capture_on_commit_callbacks
):
    again = f"/duels/{ada.post(f'{live_duel(ada, ben, clock)}/rematch')['id']}"
    clock.shift(20)
    finish(ada, again)
    sweep()
    with django_capture_on_commit_callbacks(execute=True):
        ben.delete("/me", {"current_password": PASSWORD})
    assert cyd.get(played_first(cyd, clock))["opponent"] == "ada"


def test_the_other_players_socket_hears_that_an_offer_is_withdrawn(ada, ben, clock):
    duel = live_duel(ada, ben, clock)
    code, again = duel.rpartition("/")[2], ada.post(f"{duel}/rematch")["id"]
    offered = _changed_duels({code: 0})[code]
    ada.delete(f"/duels/{again}")
    assert offered.subject.offering
    assert not _changed_duels({code: offered.version})[code].subject.offering


@pytest.mark.long
@pytest.mark.parametrize(("delay", "mode"), [(5, "live"), (20, "turns")])
def test_a_rematch_is_for_the_same_two_alone(ada, ben, cyd, clock, delay, mode):
    duel = live_duel(ada, ben, clock)
    cyd.post(f"{duel}/rematch", status=403)
    again = f"/duels/{ada.post(f'{duel}/rematch', status=201)['id']}"
    clock.shift(delay)
    if ada.get(again)["game"]:
        finish(ada, again)
        sweep()
        assert cyd.get(played_first(cyd, clock))["opponent"] is None
    assert ben.get(duel)["rematch_offered"]
    taken = ben.get(f"/duels/{ben.post(f'{duel}/rematch')['id']}")
    assert (taken["opponent"], taken["mode"]) == ("ada", mode)
    assert not ben.get(duel)["rematch_offered"]


def test_with_no_deal_to_play_live_a_waiting_game_is_answered_once(ada, ben, cyd, clock):
    played_first(ada, clock)
    Deal.objects.filter(use="reserve").delete()
    ours = seek(ben)
    clock.shift(1)
    theirs = seek(cyd)
    clock.shift(8)
    assert ben.get(ours)["opponent"] == "ada"
    assert cyd.get(theirs)["waiting_for_deal"]


def test_a_crowd_that_waits_for_deals_is_not_paired_over_and_over(clock):
    Deal.objects.filter(use="reserve").delete()
    for _ in range(40):
        new_guest().seats.create(variant="usk", rating=1500)
    clock.shift(8)
    with CaptureQueriesContext(connection) as queries:
        match("usk")
    assert not any("INSERT" in query["sql"] and "contest" in query["sql"] for query in queries)
    stock("usk", copies=3)
    match("usk")
    assert Seat.objects.filter(duel__mode="live").count() == 6


def test_an_answer_that_arrives_while_the_duel_is_read_breaks_nothing(ada, ben, clock):
    first = played_first(ada, clock)
    seek(ben)
    clock.shift(8)
    Seat.objects.update(seen_at=timezone.now())
    seat, reads = Seat.objects.select_related("duel").get(player__username="ada"), count(1)

    def answer_before_the_second_read(execute, *query):
        if next(reads) == 2:
            match("usk")
        return execute(*query)

    with connection.execute_wrapper(answer_before_the_second_read):
        assert progress_of(seat).document(seat.player)["status"] == "waiting"
    assert ada.get(first)["opponent"] == "ben"


def test_a_document_reads_nothing_more(ada, ben, clock, django_assert_num_queries):
    duel = live_duel(ada, ben, clock)
    for player in ada, ben:
        player.post(f"{duel}/rematch")
        progress = progress_of(Seat.objects.latest("pk"))
        with django_assert_num_queries(0):
            assert progress.document(None)["rated"]


def test_a_search_that_nobody_looks_at_waits_for_its_player(ada, ben, cyd, clock):
    played_first(cyd, clock)
    left = seek(ada)
    for seconds in 8, 3:
        clock.shift(seconds)
        sweep()
    theirs = seek(ben)
    assert (ben.get(theirs)["opponent"], Seat.objects.filter(duel=None).count()) == (None, 2)
    assert ada.get(left)["opponent"] == "ben"


def test_a_search_that_was_left_gives_way_to_one_for_another_game(ada, clock):
    left = seek(ada)
    clock.shift(60)
    assert ada.post("/duels", {"variant": "klondike"}, 201)["variant"] == "klondike"
    ada.get(left, 404)


@pytest.mark.long
def test_closing_the_socket_leaves_the_search_at_once(server):
    server.stock("usk")
    gone, other = server.guest(), server.guest()
    duel = f"/duels/{gone.post('/duels', {'variant': 'usk'})['id']}"
    with gone.socket(duel) as socket:
        socket.receive()
    left = "from leaderboard.models import Seat; print(Seat.objects.filter(seen_at=None).exists())"
    eventually(lambda: "True" in server.shell(left))
    theirs = other.post("/duels", {"variant": "usk"})
    assert theirs["opponent"] is None
    other.delete(f"/duels/{theirs['id']}")
