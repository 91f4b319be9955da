import pytest

from solitaire.client import Client, Refused
from tests.support.games import ALMOST_WON, BACK, THERE, WIN


@pytest.fixture
def game(client):
    return client.new_game("usk", layout=ALMOST_WON)


@pytest.fixture
def elsewhere(client, server):
    """The same player, on a network that works."""
    with Client(server.url, client.token) as other:
        yield other


def test_playing_goes_on_after_a_refusal(client, game):
    with client.connect(game) as live:
        with pytest.raises(Refused, match="illegal_move"):
            live.move("t2-f")
        with pytest.raises(Refused, match="too_large"):
            live.move(*[THERE] * 40_000)
        assert live.move(*WIN)["status"] == "won"


def test_after_a_stale_move_the_socket_has_the_present_game(client, elsewhere, game):
    with client.connect(game) as live:
        elsewhere.move(game, THERE)
        with pytest.raises(Refused, match="stale"):
            live.move(*WIN)
        assert live.move(BACK, *WIN)["status"] == "won"


def test_moves_whose_answer_is_lost_are_made_once(client, network, game):
    with client.connect(game) as live:
        network.lose_answer(b'"moves":2')
        assert live.move(THERE, BACK)["seq"] == 2
        assert network.lost == 1


@pytest.mark.long
def test_a_player_notices_a_dead_socket(client, network, game):
    client.timeout = 3
    with client.connect(game) as live:
        network.fall_silent()
        assert live.move(*WIN)["status"] == "won"


@pytest.mark.long
def test_a_watcher_notices_a_dead_socket_and_sees_the_end(client, elsewhere, network, game):
    client.timeout = 3
    with client.connect(game["id"]) as live:
        network.fall_silent()
        elsewhere.move(game, *WIN)
        assert [state["status"] for state in live] == ["active", "won"]


def test_a_listener_is_sent_the_state_again_after_each_cut(client, network):
    with client.listen("/dailies/today/klondike?board=bots") as board:
        for _, message in zip(range(3), board, strict=False):
            assert (message["type"], message["board"]) == ("leaderboard", "bots")
            network.cut()


def test_a_refused_connection_is_not_tried_again(client):
    with pytest.raises(Refused) as raised:
        client.connect("nosuchgame")
    assert (raised.value.status, raised.value.code) == (404, "not_found")
    client.token = None
    with pytest.raises(Refused, match="401 unauthenticated"):
        client.listen("/me")


def test_pausing_elsewhere_does_not_get_in_a_moves_way(client, elsewhere, game):
    with client.connect(game) as live:
        live.move(THERE)
        assert live.pause()["pause_cause"] == "asked"
        assert live.resume()["paused_at"] is None
        assert elsewhere.pause(game)["paused_at"]
        assert elsewhere.resume(game)["paused_at"] is None
        assert live.move(BACK)["seq"] == 6
