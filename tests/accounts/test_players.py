import pytest
from django.test import Client

from solitaire.accounts import players
from solitaire.accounts.models import Player, Token
from tests.support.visitors import PASSWORD, LocalVisitor


def test_a_guest_needs_no_form(stranger):
    answer = stranger.post("/players", {}, 201)
    assert answer["player"] == {"name": answer["player"]["name"], "guest": True, "bot": False}


def test_guests_get_longer_names_when_short_ones_are_taken(db, monkeypatch):
    monkeypatch.setattr(players, "BIRDS", ["wren"])
    monkeypatch.setattr(players.secrets, "randbelow", lambda bound: bound - 1)
    assert [players.new_guest().username for _ in range(2)] == ["wren-999", "wren-9999"]


def test_a_bot_says_so(visitor):
    assert visitor().register("hal", bot=True).get("/me") == {
        "name": "hal",
        "guest": False,
        "bot": True,
    }


def test_passwords_are_hashed_with_argon2(db):
    LocalVisitor(Client()).register("ada")
    assert Player.objects.get().password.startswith("argon2$argon2id$")


@pytest.mark.parametrize(
    ("username", "password", "field", "reason"),
    [
        ("ADA", PASSWORD, "username", "taken"),
        ("Solver", PASSWORD, "username", "reserved"),
        ("<b>x</b>", PASSWORD, "username", "letters"),
        ("=1+1", PASSWORD, "username", "letters"),
        ("a\0b", PASSWORD, "username", "Null"),
        ("cyd", "short", "password", "too short"),
        ("cyd", "password123", "password", "too common"),
        ("cyd", " " * 8, "password", "nothing but spaces"),
        ("cyd", None, "password", "null"),
    ],
)
def test_a_refused_registration_names_the_field(ada, stranger, username, password, field, reason):
    problem = stranger.post("/players", {"username": username, "password": password}, 400)
    assert problem["code"] == "invalid"
    assert reason in problem["fields"][field]
    assert reason in problem["detail"]
    assert Player.objects.count() == 1


def test_signing_in_ignores_the_case_of_the_name(ada, stranger):
    stranger.token = stranger.post("/tokens", {"username": "AdA", "password": PASSWORD}, 201)[
        "token"
    ]
    assert stranger.get("/me")["name"] == "ada"


@pytest.mark.parametrize("username", ["ada", "nobody"])
def test_a_wrong_name_and_a_wrong_password_look_the_same(ada, stranger, username):
    problem = stranger.post("/tokens", {"username": username, "password": "wrong"}, 401)
    assert problem["detail"] == "That name and password do not match an account"


def test_a_guest_who_registers_keeps_their_games_and_token(guest):
    game = guest.new_game()
    assert guest.patch("/me", {"username": "cyd", "password": PASSWORD})["guest"] is False
    assert [(each["id"], each["player"]) for each in guest.every("/me/games")] == [
        (game["id"], "cyd")
    ]


def test_changing_a_password_needs_the_present_one(ada, stranger):
    assert ada.patch("/me", {"password": "a new password"}, 403)["code"] == "forbidden"
    ada.patch("/me", {"password": "a new password", "current_password": PASSWORD})
    stranger.post("/tokens", {"username": "ada", "password": PASSWORD}, 401)
    stranger.post("/tokens", {"username": "ada", "password": "a new password"}, 201)


def test_tokens_are_stored_hashed_and_can_be_listed_and_revoked(ada, stranger):
    stranger.token = ada.post("/tokens", {"label": "laptop"}, 201)["token"]
    assert ada.token not in str(list(Token.objects.values()))
    laptop, first = ada.every("/tokens")
    assert (laptop["label"], laptop["current"], first["current"]) == ("laptop", False, True)
    assert (laptop["used_at"], bool(first["used_at"])) == (None, True)
    ada.delete(f"/tokens/{laptop['id']}", status=204)
    assert stranger.get("/me", 401)["code"] == "unauthenticated"


def test_nobody_can_revoke_anothers_token(ada, ben):
    ben.delete(f"/tokens/{ada.every('/tokens')[0]['id']}", status=404)
    assert ada.get("/me")["name"] == "ada"


def test_deleting_an_account_frees_the_name_and_leaves_the_log_whole(ada, visitor):
    game = ada.move(ada.new_game(), "resign")
    ada.delete("/me", status=403)
    ada.delete("/me", {"current_password": PASSWORD}, 204)
    ada.get("/me", 401)
    newcomer = visitor().register("ada")
    assert newcomer.get(f"/games/{game['id']}")["player"].startswith("deleted-")
    assert len(newcomer.every(f"/games/{game['id']}/events")) == 2
    assert newcomer.every("/me/games") == []


def test_a_banned_player_can_neither_use_a_token_nor_get_one(ada, stranger):
    players.set_banned(Player.objects.get(), True)
    assert "banned" in ada.get("/me", 403)["detail"]
    for path in "/tokens", "/session":
        right = stranger.post(path, {"username": "ada", "password": PASSWORD}, 401)
        wrong = stranger.post(path, {"username": "ada", "password": "wrong"}, 401)
        assert ("banned" in right["detail"], "banned" in wrong["detail"]) == (True, False)


def test_a_browser_needs_the_csrf_token_to_sign_in_and_to_act(db):
    client = Client(enforce_csrf_checks=True)
    browser = LocalVisitor(client)
    assert browser.post("/session", {}, 403)["code"] == "forbidden"

    def with_token(path, body, **headers):
        headers["X-CSRFToken"] = client.cookies["csrftoken"].value
        return browser.request("POST", path, body, headers).status_code

    client.cookies["csrftoken"] = "x" * 32
    assert with_token("/session", {}) == 201
    assert browser.get("/me")["guest"]
    browser.post("/games", {"variant": "usk"}, 403)
    assert with_token("/games", {"variant": "usk"}, Origin="https://elsewhere.example") == 403
    assert with_token("/games", {"variant": "usk"}) == 201
