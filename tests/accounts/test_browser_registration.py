import pytest
from django.test import Client

from solitaire.accounts.models import Player
from solitaire.site.models import Site
from tests.support.visitors import PASSWORD, LocalVisitor

PATH, CYD = "/session/registration", {"username": "cyd", "password": PASSWORD}


def test_a_refusal_leaves_nobody_behind(stranger):
    stranger.post(PATH, CYD | {"password": "short"}, 400)
    assert not Player.objects.exists()
    stranger.post(PATH, CYD, 201)
    assert stranger.get("/me")["name"] == "cyd"
    assert stranger.every("/tokens") == []


def test_a_guest_keeps_their_games(stranger):
    stranger.post("/session", {})
    game = stranger.new_game()
    stranger.post(PATH, CYD, 201)
    assert [(each["id"], each["player"]) for each in stranger.every("/me/games")] == [
        (game["id"], "cyd")
    ]


@pytest.mark.parametrize("cookie_arrived", [True, False])
def test_a_retry_after_a_lost_answer_succeeds(visitor, stranger, cookie_arrived):
    (stranger if cookie_arrived else visitor()).post(PATH, CYD, 201)
    code = stranger.post(PATH, CYD, 201)["recovery_code"]
    assert stranger.get("/me")["name"] == Player.objects.get().username
    stranger.post("/recovery", CYD | {"code": code}, 200)


def test_only_the_same_password_soon_after_is_a_retry(visitor, clock):
    visitor().post(PATH, CYD, 201)
    assert "taken" in visitor().post(PATH, CYD | {"password": "not the same one"}, 400)["detail"]
    clock.shift(601)
    assert "taken" in visitor().post(PATH, CYD, 400)["detail"]


def test_a_site_that_takes_no_guests_still_takes_players(stranger):
    Site.objects.update_or_create(defaults={"guests_welcome": False})
    assert stranger.post(PATH, CYD, 201)["guest"] is False


def test_it_needs_the_csrf_token(db):
    LocalVisitor(Client(enforce_csrf_checks=True)).post(PATH, CYD, 403)
