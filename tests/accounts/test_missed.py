from solitaire.client import Client
from tests.support.games import almost_won
from tests.support.waiting import eventually


def hinted(player):
    """A new game's id, once its hint is ready."""
    hints = f"/games/{(id := almost_won(player)['id'])}/hints"
    player.post(hints)
    eventually(lambda: player.get(hints)["results"][0]["move"])
    return id


def test_what_was_missed_is_sent_once_and_in_order(server):
    player = server.guest()
    with Client(server.url, player.token) as client, client.listen("/me") as listener:
        listener.close()  # before it was sent anything
        games = [hinted(player), hinted(player)]
        first, second = (message for _, message in zip(games, listener, strict=False))
    assert [first["hint"]["game"], second["hint"]["game"]] == games
    with player.socket(f"/me?after={first['seq']}") as socket:
        assert socket.receive() == second
    for query in ("", f"?after={second['seq']}", f"?after={10**30}"):
        with player.socket(f"/me{query}") as socket:
            socket.connection.send('{"type": "ping"}')
            assert socket.receive() == {"type": "pong", "seq": second["seq"], "reply_to": None}


def test_after_must_be_a_number(server):
    with server.guest().socket("/me?after=yesterday") as socket:
        assert socket.close_code() == 4400
