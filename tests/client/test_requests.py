import socket
import subprocess
import sys
from datetime import UTC, datetime
from typing import get_type_hints

import pytest

from solitaire.api.schema.views import openapi
from solitaire.client import Client, ClientError, Refused, Unreachable, documents
from tests.support.deals import known_deal
from tests.support.games import ALMOST_WON, BACK, THERE, WIN
from tests.support.visitors import PASSWORD


def test_the_client_imports_nothing_of_the_server():
    code = "import sys, solitaire.client; sys.exit('django' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize(
    "name",
    [
        "ArrangedVariant",
        "Arrangement",
        "Attempt",
        "Club",
        "Daily",
        "Figures",
        "Game",
        "GameRecord",
        "GameSummary",
        "LeagueStanding",
        "Place",
        "Player",
        "Race",
        "Racer",
        "RaceSummary",
        "Row",
        "Series",
        "Solution",
        "Survey",
        "VariantReview",
    ],
)
def test_its_types_have_the_schemas_fields(name):
    described = openapi()["components"]["schemas"][name]["properties"]
    assert get_type_hints(getattr(documents, name)).keys() == described.keys()


@pytest.mark.long
def test_registering_playing_and_signing_in_again(client):
    assert client.register("robot", PASSWORD, bot=True)["bot"]
    game = client.move(client.new_game("usk", layout=ALMOST_WON), *WIN)
    assert game["status"] == "won"
    assert client.game(game["id"], at=1)["cleared"] == 51
    client.token = "revoked"
    assert client.sign_in("robot", PASSWORD) == client.me()
    assert [record["line"] for record in client.games()] == [WIN]
    assert list(client.games("robot", since=datetime.now(UTC))) == []
    assert '[Result "won"]' in client.get(f"/games/{game['id']}/export")


def test_finishing_through_a_stock_and_restarting(client):
    layout = {name: cards for name, cards in ALMOST_WON.items() if name[0] == "f"}
    game = client.new_game("klondike", layout=layout | {"s": ["QS", "KS"]})
    assert client.finish(game)["status"] == "won"
    again = client.restart(game)
    assert (again["kind"], again["piles"]) == ("practice", game["piles"])


def test_a_preview_a_numbered_deal_and_statistics(client):
    (fit,) = client.preview("#617")
    game = client.new_game(fit["variant"], number=fit["number"])
    assert game["piles"]["t1"] == fit["layout"]["t1"]
    client.move(game, game["legal"][0], "resign")
    assert client.statistics()["unassisted"][0]["played"] == 1
    found = client.find_games(variant=fit["variant"], status="lost", kind="casual")
    assert [each["id"] for each in found] == [game["id"]]
    assert list(client.find_games(kind="daily")) == []


def test_every_follows_the_pages_and_keeps_the_query(client):
    games = [client.new_game("usk", seed=str(seed))["id"] for seed in range(3)]
    client.new_game("freecell", seed="1")
    assert [game["id"] for game in client.every("/me/games?variant=usk", limit=2)] == games[::-1]


def test_a_refusal_carries_the_problem(client):
    with pytest.raises(Refused, match=r"cannot go on .*422 illegal_move") as raised:
        client.move(client.new_game("usk", seed="4"), "t2-t4", "t1-t2")
    assert (raised.value.code, raised.value.problem["index"]) == ("illegal_move", 1)
    with pytest.raises(Refused, match="No player has that name"):
        list(client.games("nobody"))


def test_moves_whose_answer_is_lost_are_made_once(client, network):
    game = client.new_game("usk", layout=ALMOST_WON)
    network.lose_answer(b"HTTP/1.1 200")
    assert client.move(game, THERE, BACK)["moves"] == 2
    assert network.lost == 1


def test_what_could_happen_twice_is_not_sent_again(client, network):
    network.lose_answer(b"HTTP/1.1 201")
    with pytest.raises(Unreachable):
        client.new_game("usk")
    assert len(list(client.every("/me/games"))) == 1


def test_an_export_that_is_cut_short_is_an_error(client, network):
    client.new_game("usk")
    client.patience = 0
    network.lose_answer(b"0\r\n\r\n")
    with pytest.raises(Unreachable):
        list(client.games())


@pytest.mark.long
def test_it_waits_as_long_as_retry_after_says(client, server, when_pausing):
    daily, pauses = client.daily("freecell"), []
    assert daily["status"] == "preparing"
    when_pausing(lambda seconds: (pauses.append(seconds), server.stock("freecell")))
    game = client.attempt(daily)
    assert pauses == [5]

    when_pausing(lambda seconds: None)
    client.move(game, "resign")
    assert client.practice(daily)["kind"] == "practice"
    line = known_deal("freecell").line
    assert client.submit(daily, line)["status"] == "accepted"
    assert client.submit(daily, line[:-1])["status"] == "rejected"
    assert client.my_row(daily)["won"] is False


def test_a_wait_that_is_beyond_its_patience_is_the_callers(client):
    client.patience = 4
    with pytest.raises(Refused) as raised:
        client.attempt(client.daily("lasker"))
    assert raised.value.problem["retry_after"] == 5


def test_it_outlasts_a_restart_behind_a_proxy(client, network, when_pausing):
    when_pausing((pauses := []).append)
    for _ in range(3):
        network.answer_instead("502 Bad Gateway")
    assert client.me()["guest"]
    assert len(pauses) >= 3
    assert pauses == sorted(pauses)


def test_a_wrong_address_is_reported_at_once(client, network, when_pausing):
    when_pausing(lambda seconds: pytest.fail("It should not wait"))
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        with pytest.raises(Unreachable, match="No answer from http://127"):
            Client(f"http://127.0.0.1:{unheard.getsockname()[1]}").me()
    with pytest.raises(ClientError, match="must begin with http"):
        Client("solitaire.example")
    network.answer_instead("301 Moved", "Location: https://solitaire.example")
    with pytest.raises(Refused, match=r"use https://solitaire\.example"):
        Client(network.url).me()


def test_starring_games(client):
    client.star("golf"), client.star("fan"), client.unstar("golf")
    assert client.starred() == ["fan"]
