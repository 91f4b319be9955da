from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from solitaire.accounts.models import NameClaim, Player
from solitaire.accounts.players import delete_account, set_banned
from tests.support.visitors import PASSWORD


def rename(visitor, name, status=200, password=PASSWORD):
    body = {"username": name, "current_password": password}
    answer = visitor.request("PATCH", "/me", body)
    assert answer.status_code == status, answer.text
    return answer.json()


def after(days):
    return time_machine.travel(timezone.now() + timedelta(days=days))


def test_games_follow_a_new_name(ada, stranger):
    game = ada.move(ada.new_game(seed="4"), "resign")
    copy = ada.post("/games/import", ada.request("GET", f"/games/{game['id']}/export").content)
    assert rename(ada, "Олена") == {"name": "Олена", "guest": False, "bot": False}
    assert stranger.get(f"/games/{game['id']}")["player"] == "Олена"
    assert stranger.get(f"/games/{copy['id']}")["played_by"] == "Олена"
    stranger.get("/players/ada", 404)


def test_a_change_takes_the_password_and_a_free_name(ada, ben):
    rename(ada, "lovelace", 403, password="wrong")
    for name in "BEN", "admin", "x":
        assert "username" in rename(ada, name, 400)["fields"]
    assert ada.get("/me")["name"] == "ada"
    assert rename(ada, "lovelace")["name"] == "lovelace"


def test_a_name_changes_rarely_and_its_owner_can_go_back(ada):
    rename(ada, "lovelace")
    rename(ada, "lovelace")  # the answer may have been lost
    assert "again on" in rename(ada, "byron", 400)["detail"]
    with after(181):
        assert rename(ada, "Ada")["name"] == "Ada"


def test_an_old_name_is_held_for_a_year_and_still_signs_in(ada, stranger):
    rename(ada, "lovelace")
    old = {"username": "ADA", "password": PASSWORD}
    with after(364):
        assert "taken" in stranger.post("/players", old, 400)["detail"]
        assert stranger.post("/tokens", old, 201)["player"]["name"] == "lovelace"
    with after(366):
        stranger.post("/tokens", old, 401)
        stranger.post("/players", old, 201)


def test_leaving_forgets_every_name(ada):
    rename(ada, "lovelace")
    delete_account(Player.objects.get(username="lovelace"))
    assert not NameClaim.objects.exists()


@pytest.mark.parametrize("is_banned", [False, True])
def test_a_moderator_changes_a_name_for_good(ada, client, is_banned):
    set_banned(player := Player.objects.get(username="ada"), is_banned)
    client.force_login(Player.objects.create_superuser("host"))
    form = {"action": "rename", "_selected_action": [player.pk]}
    assert "New name" in client.post("/admin/accounts/player/", form).text
    assert "taken" in client.post("/admin/accounts/player/", form | {"name": "Host"}).text
    assert client.post("/admin/accounts/player/", form | {"name": "calm"}).status_code == 302
    set_banned(player, False)
    assert ada.get("/me")["name"] == "calm"
    assert "taken" in rename(ada, "ada", 400)["detail"]
    assert rename(ada, "lovelace")["name"] == "lovelace"
