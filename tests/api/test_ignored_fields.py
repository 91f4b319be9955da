import pytest

from solitaire.client import Client, IgnoredFields
from tests.support.tournaments import terms

GAME = {"variant": "usk", "seed": "4"}


def ignored(visitor, *request):
    response = visitor.request(*request)
    return response.status_code, response.headers.get("Ignored-Fields")


def test_unknown_fields_are_accepted_and_named(guest):
    assert ignored(guest, "POST", "/games", GAME) == (201, None)
    assert ignored(guest, "POST", "/games?fast=1", GAME | {"undoo": False}) == (201, "fast, undoo")
    assert ignored(guest, "POST", "/games", {"varient": "usk"}) == (400, "varient")


def test_in_bodies_that_no_serializer_reads(guest, stranger):
    path = f"/games/{guest.post('/games', GAME)['id']}"
    assert ignored(guest, "POST", f"{path}/moves", {"moves": ["t2-t4"], "sq": 0}) == (200, "sq")
    assert ignored(guest, "POST", f"{path}/restart", {"undo": False}) == (201, "undo")
    assert ignored(guest, "POST", f"{path}/restart", b"not JSON") == (201, None)
    assert ignored(stranger, "POST", "/players", {"name": "ada"}) == (201, "name")


def test_a_round_takes_no_difficulty_and_says_so(ada):
    body = terms(rounds=[{"variant": "usk", "difficulty": "easy"}])
    assert ignored(ada, "POST", "/tournaments", body) == (201, "rounds.difficulty")


def test_in_a_list_of_objects_and_in_standings(ada):
    response = ada.request("POST", "/tournaments", terms(rounds=[GAME | {"sed": "5"}] * 2))
    assert response.headers["Ignored-Fields"] == "rounds.sed"
    standings = f"/tournaments/{response.json()['id']}/standings"
    assert ignored(ada, "GET", f"{standings}?board=bots&limit=5") == (200, None)
    assert ignored(ada, "GET", f"{standings}?board=fastest") == (400, None)


def test_any_names_make_a_short_plain_header(guest):
    odd = {"a,\r\nb": 1, "\ud800": 1} | {f"{n}{'é' * 500}": 1 for n in range(50)}
    status, header = ignored(guest, "POST", "/games", GAME | odd)
    assert (status, header.split(", ")[:2]) == (201, ["a%2C%0D%0Ab", "%3F"])
    assert len(header) < 2500


def test_the_client_warns_at_the_callers_line(server):
    with Client(server.url) as client, pytest.warns(IgnoredFields, match="ignored: limt") as seen:
        client.get("/variants", limt=1)
    assert seen[0].filename == __file__
