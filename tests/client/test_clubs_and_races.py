import pytest

from solitaire.client import Client, Refused
from tests.support.visitors import PASSWORD


@pytest.fixture
def friend(network):
    with Client(network.url) as friend:
        friend.guest()
        yield friend


def register(client):
    name = client.me()["name"]
    client.request("PATCH", "/me", {"username": name, "password": PASSWORD})
    return name


def test_a_public_lobby_is_found_joined_and_tended(client, friend):
    race = client.new_race("usk", public=True)
    listed = next(each for each in friend.public_races() if each["id"] == race["id"])
    assert friend.join_race(listed)["joined"]
    assert [each["id"] for each in friend.my_races()] == [race["id"]]
    client.remove_racer(race, friend.me()["name"])
    assert not friend.race(race)["joined"]
    for refused, why in (client.start_race, "needs 2"), (client.rematch, "still going on"):
        with pytest.raises(Refused, match=why):
            refused(race)
    client.leave_race(race)
    assert list(client.my_races()) == []


def test_a_club_is_run_and_closed_only_on_purpose(client, friend):
    own, name = register(client), register(friend)
    club = client.new_club("Herons")
    friend.join_club(club["invite"])
    assert client.name_co_organiser(club, name)["co_organisers"] == [name]
    client.dismiss_co_organiser(club, name)
    assert next(friend.clubs())["co_organisers"] == []
    client.bar(club, name)
    assert [player["name"] for player in client.barred(club)] == [name]
    client.lift_bar(club, name)
    assert list(client.barred(club)) == []
    with pytest.raises(Refused, match="last member"):
        client.remove_member(club, own)
    client.remove_member(club, own, close=True)
    assert list(client.clubs()) == []
