"""Who has a seat in a lobby, who hosts it, and where it is listed."""

import pytest
from django.test import Client

from games.models import Deal
from leaderboard.contests import deal_supply
from leaderboard.models import Race
from leaderboard.races import lobbies, sockets
from leaderboard.races.hosts import HOST_AWAY
from solitaire.accounts.models import Player
from solitaire.accounts.players import delete_account, set_banned
from tests.support.contests import sweep
from tests.support.deals import stock
from tests.support.races import lobby, seated
from tests.support.visitors import PASSWORD, LocalVisitor

pytestmark = pytest.mark.django_db


def player(name):
    return Player.objects.get(username=name)


def test_the_host_removes_a_player_who_then_stays_out(ada, ben, cyd):
    race = lobby(ada, ben, cyd)
    ben.delete(f"{race}/players/cyd", status=403)
    ada.delete(f"{race}/players/BEN", status=204)
    ada.delete(f"{race}/players/ben", status=404)
    assert "removed you" in ben.post(f"{race}/join", status=403)["detail"]
    assert seated(ben, race) == ["ada", "cyd"]


def test_nobody_is_removed_once_there_is_a_deal(running, ada, ben):
    assert ada.delete(f"{running(ada, ben)}/players/ben", status=409)["code"] == "closed"


def test_a_silent_host_keeps_the_lobby_from_guests_who_are_away(ada, ben, guest, clock):
    race = lobby(ada, ben)
    clock.shift(HOST_AWAY * 5)
    sweep()
    assert guest.get(race)["host"] == "ada"
    ada.post(f"{race}/start", status=200)


def test_a_host_who_waited_alone_does_not_lose_the_lobby_to_the_first_to_join(ada, ben, clock):
    race = lobby(ada)
    clock.shift(HOST_AWAY * 5)
    assert ben.post(f"{race}/join")["host"] == "ada"


def test_a_player_who_is_there_stands_in_until_the_host_is_back(ada, ben, cyd, clock):
    race = lobby(ada, ben, cyd)
    for looks, host in [(ada, "ada"), (ada, "ada"), (cyd, "ada"), (cyd, "cyd"), (ada, "ada")]:
        clock.shift(HOST_AWAY * 0.6)
        assert looks.get(race)["host"] == host
    clock.shift(HOST_AWAY * 1.1)
    assert ben.get(race)["host"] == "ben"
    assert ada.post(f"{race}/start", status=200)["host"] == "ada"


def test_a_host_who_was_removed_while_away_may_come_back_as_a_player(ada, ben, clock):
    race = lobby(ada, ben)
    clock.shift(HOST_AWAY * 1.1)
    ben.get(race)
    ben.delete(f"{race}/players/ada", status=204)
    assert ada.post(f"{race}/join", status=200)["host"] == "ben"


@pytest.mark.parametrize(
    ("there", "leaves", "host"),
    [(["cyd", "ada"], False, "ada"), (["cyd"], False, "cyd"), (["ada", "cyd"], True, "cyd")],
)
def test_a_socket_shows_that_its_player_is_there(ada, ben, cyd, guest, clock, there, leaves, host):
    race, watched = lobby(ada, ben, cyd), {}
    for name in there:
        socket = sockets.RaceSocket()
        socket.player = player(name)
        socket.watch = lambda feed, watch: watched.update({watch.key: watch.version})
        socket.texts(socket.open(id=race.removeprefix("/races/"))[1])
    if leaves:
        ada.post(f"{race}/leave")
    clock.shift(HOST_AWAY * 1.1)
    sockets.SEATS._load(watched)
    assert guest.get(race)["host"] == host


def test_a_socket_that_may_only_read_does_not(ada):
    socket = sockets.RaceSocket()
    socket.player, socket.granted = player("ada"), {"read"}
    watched = []
    socket.watch = lambda feed, watch: watched.append(feed)
    socket.texts(socket.open(id=lobby(ada).removeprefix("/races/"))[1])
    assert not watched


@pytest.fixture
def browser():
    browser = LocalVisitor(Client())
    browser.post("/session", {}, 201)
    return browser


def sign_in(browser, name):
    browser.post("/session", {"username": name, "password": PASSWORD}, 201)


def test_a_guest_who_signs_in_keeps_their_seat_and_their_lobby(browser, ada, ben):
    race = lobby(browser, ben)
    sign_in(browser, "ada")
    assert (seated(ben, race), ben.get(race)["host"]) == (["ada", "ben"], "ada")
    assert player("ada").attempts.get().division == "ranked"


@pytest.mark.parametrize(("removed", "left"), [(False, ["ben", "ada"]), (True, ["ben"])])
def test_signing_in_gives_no_second_seat_and_no_way_back_in(browser, ada, ben, removed, left):
    race = lobby(ben, ada, browser)
    if removed:
        ben.delete(f"{race}/players/ada")
    sign_in(browser, "ada")
    assert seated(ben, race) == left


@pytest.mark.parametrize("goes", [delete_account, lambda host: set_banned(host, True)])
def test_a_player_who_can_no_longer_come_loses_their_seat(ada, ben, goes):
    race, alone = lobby(ada, ben), lobby(ada)
    goes(player("ada"))
    sweep()
    assert (seated(ben, race), ben.get(race)["host"]) == (["ben"], "ben")
    ben.get(alone, 404)


@pytest.mark.parametrize("how", ["leaves", "is removed", "is banned"])
def test_one_who_is_left_waiting_for_a_deal_is_back_in_the_lobby(ada, ben, cyd, clock, how):
    race = lobby(ada, ben)
    assert ada.post(f"{race}/start")["waiting_for_deal"]
    if how == "leaves":
        ben.post(f"{race}/leave")
    elif how == "is removed":
        ada.delete(f"{race}/players/ben")
    else:
        set_banned(player("ben"), True)
    stock("usk", copies=20)
    deal_supply._deal(Race.objects.get())  # as a job would that saw the race before they went
    clock.shift(lobbies.COUNTDOWN)
    sweep()
    assert (ada.get(race)["status"], ada.get(race)["game"]) == ("lobby", None)
    assert not Deal.objects.filter(use=Deal.Use.CONTEST, contest=None).exists()
    cyd.post(f"{race}/join", status=200)
    assert ada.post(f"{race}/start")["starts_at"]


def test_only_public_lobbies_are_listed_and_only_until_they_start(ada, ben, visitor, clock):
    lobby(ada)
    race = lobby(ada, ben, public=True)
    clock.shift(HOST_AWAY * 1.1)
    (listed,) = visitor().every("/races")
    assert (f"/races/{listed['id']}", listed["players"]) == (race, ["ada", "ben"])
    assert listed["host_away"]
    ada.post(f"{race}/start")
    assert visitor().every("/races") == []


def test_a_player_lists_their_own_races_newest_first(running, ada, ben, cyd, visitor):
    first, second = running(ada, ben), lobby(cyd, ada)
    own = [(f"/races/{race['id']}", race["status"]) for race in ada.every("/me/races?limit=1")]
    assert own == [(second, "lobby"), (first, "running")]
    assert len(cyd.every("/me/races")) == 1
    visitor().get("/me/races", 401)
