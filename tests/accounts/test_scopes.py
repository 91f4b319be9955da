import pytest
from django.urls import get_resolver
from rest_framework.test import APIRequestFactory, force_authenticate
from rest_framework.views import APIView

from leaderboard.races.hosts import HOST_AWAY
from solitaire.accounts.models import Player, Token
from solitaire.api.routes import route
from tests.support.races import lobby
from tests.support.visitors import PASSWORD

ALL = ["read", "play", "organise", "account"]


@pytest.fixture
def limited(visitor):
    def to(owner, *scopes):
        program = visitor()
        program.token = owner.post("/tokens", {"scopes": scopes}, 201)["token"]
        return program

    return to


@pytest.mark.parametrize("scope", ALL)
def test_a_token_does_only_what_its_scope_allows(ada, limited, scope):
    program = limited(ada, scope)
    answers = {
        "play": program.request("POST", "/games", {"variant": "usk", "seed": "4"}),
        "organise": program.request("POST", "/clubs", {"name": "Patience"}),
        "account": program.request("GET", "/me/recovery"),
    }
    assert program.get("/me/games")["next"] is None
    for needed, answer in answers.items():
        if needed == scope:
            assert answer.status_code < 300
        else:
            assert (answer.status_code, answer.json()["scopes"]) == (403, [needed])


def test_without_the_field_a_token_has_all_that_its_maker_has(ada, limited, stranger):
    limited(ada, "account").post("/tokens", {"label": "child"})
    stranger.post("/tokens", {"username": "ada", "password": PASSWORD, "label": "whole"})
    scopes = {token["label"]: token["scopes"] for token in ada.every("/tokens")}
    assert (scopes["child"], scopes["whole"]) == (["read", "account"], ALL)


def test_a_token_has_no_way_to_more_than_it_has(guest, limited):
    program, name = limited(guest, "account"), {"username": "ada", "password": PASSWORD}
    for path in ("/tokens", "/tickets"):
        assert program.post(path, {"scopes": ["play"]}, 403)["scopes"] == ["play"]
    program.post("/session", {}, 403)
    program.post("/session/registration", name, 403)
    program.patch("/me", name, 403)


@pytest.mark.parametrize("scopes", [[], ["write"], "read", None, [["read"]]])
def test_scopes_that_are_not_a_list_of_known_ones_are_refused(guest, scopes):
    assert "scopes" in guest.post("/tokens", {"scopes": scopes}, 400)["fields"]


def test_reading_allows_no_route_that_stores_anything_but_a_ticket():
    _, api = get_resolver().namespace_dict["api"]
    views = [getattr(key, "view_class", None) for key in api.reverse_dict]
    routes = [
        getattr(view, method).route
        for view in views
        for method in ("post", "put", "patch", "delete")
        if hasattr(view, method)
    ]
    allowed = {each.name for each in routes if each.scopes <= {"read"}}
    assert allowed == {"create_ticket", "preview_board"}


def test_a_clubs_invitation_is_for_a_token_that_may_organise(ada, limited):
    club = ada.post("/clubs", {"name": "Patience"})
    for scope, invite in ("read", None), ("play", None), ("organise", club["invite"]):
        program = limited(ada, scope)
        seen = [program.get(f"/clubs/{club['id']}"), *program.every("/clubs")]
        assert [each["invite"] for each in seen] == [invite, invite]


def test_a_token_that_only_looks_at_a_lobby_does_not_become_its_host(ada, ben, limited, clock):
    race = lobby(ada, ben)
    clock.shift(HOST_AWAY * 2)
    assert limited(ben, "read").get(race)["host"] == "ada"
    assert limited(ben, "play").get(race)["host"] == "ben"


class NewView(APIView):
    @route("change_something")
    def post(self):
        return None


@pytest.mark.parametrize(("scopes", "status"), [(ALL[:3], 403), (ALL[3:], 403), (None, 204)])
def test_a_route_that_writes_and_names_no_scope_needs_them_all(scopes, status):
    request = APIRequestFactory().post("/")
    force_authenticate(request, Player(pk=1), Token(scopes=scopes))
    assert NewView.as_view()(request).status_code == status
