import pytest

from solitaire.accounts.jobs import tidy
from solitaire.accounts.models import Ticket
from solitaire.accounts.socket_identity import still_valid, ticket_holder
from solitaire.api.problems import Unauthenticated
from tests.support.games import THERE, almost_won


def elsewhere(server, path, ticket):
    """A socket as another site's page opens it."""
    headers = {"Origin": "https://elsewhere.example", "Cookie": "sessionid=abc"}
    return server.visitor().socket(path, headers, subprotocols=[f"ticket.{ticket}"])


def test_a_ticket_opens_one_socket(server):
    player = server.guest()
    path, ticket = (
        f"/games/{almost_won(player)['id']}",
        player.post("/tickets", None, 201)["ticket"],
    )
    with elsewhere(server, path, ticket) as socket:
        assert socket.connection.subprotocol == f"ticket.{ticket}"
        assert socket.ask({"moves": [THERE]})["game"]["seq"] == 1
    with elsewhere(server, path, ticket) as socket:
        assert (socket.connection.subprotocol, socket.close_code()) == (f"ticket.{ticket}", 4401)


def test_a_socket_has_the_scopes_of_its_token_or_ticket(server):
    player, reader = server.guest(), server.visitor()
    path = f"/games/{almost_won(player)['id']}"
    reader.token = player.post("/tokens", {"scopes": ["read"]})["token"]
    tickets = [reader.post("/tickets"), player.post("/tickets", {"scopes": ["read"]})]
    for socket in (reader.socket(path), *(elsewhere(server, path, t["ticket"]) for t in tickets)):
        with socket:
            assert socket.receive()["game"]["seq"] == 0
            assert socket.ask({"moves": [THERE]})["scopes"] == ["play"]


def test_a_ticket_lasts_thirty_seconds(guest, clock):
    early, late = (guest.post("/tickets")["ticket"] for _ in "ab")
    clock.shift(29)
    assert ticket_holder(early).player.username == guest.name
    clock.shift(1)
    with pytest.raises(Unauthenticated):
        ticket_holder(late)
    tidy()
    assert not Ticket.objects.exists()


def test_tickets_and_their_sockets_lapse_with_their_token(guest):
    used, unused = (guest.post("/tickets")["ticket"] for _ in "ab")
    watched = ticket_holder(used).credential
    assert still_valid([watched])
    guest.delete(f"/tokens/{guest.get('/tokens')['results'][0]['id']}")
    assert not still_valid([watched])
    with pytest.raises(Unauthenticated):
        ticket_holder(unused)


def test_a_session_gets_tickets_too(stranger):
    name = stranger.post("/session", {})["name"]
    assert ticket_holder(stranger.post("/tickets")["ticket"]).player.username == name
