import re

import pytest
from django.test import Client

from solitaire.accounts import players
from solitaire.accounts.models import Player, RecoveryCode
from solitaire.api.throttle import LIMITS
from tests.support.visitors import PASSWORD, LocalVisitor

NEW = "another horse entirely"
CYD = {"username": "cyd", "password": PASSWORD}


@pytest.fixture
def code(ada):
    return ada.post("/me/recovery", {"current_password": PASSWORD}, 201)["recovery_code"]


def recover(visitor, code, status=200, **fields):
    return visitor.post(
        "/recovery", {"username": "Ada", "code": code, "password": NEW} | fields, status
    )


@pytest.mark.parametrize(
    ("method", "path"), [("POST", "/players"), ("PATCH", "/me"), ("POST", "/session/registration")]
)
def test_every_way_to_register_gives_a_code_that_is_stored_hashed(guest, stranger, method, path):
    code = guest.call(method, path, CYD)["recovery_code"]
    assert re.fullmatch(r"\w{4}(-\w{4}){4}", code)
    assert code.replace("-", "") not in str(list(RecoveryCode.objects.values())).replace("-", "")
    assert recover(stranger, code, username="cyd")["player"]["name"] == "cyd"


def test_a_guest_has_no_code(guest, stranger):
    assert "recovery_code" not in stranger.post("/players", {})
    assert guest.get("/me/recovery")["code_made_at"] is None
    guest.post("/me/recovery", {}, 403)


def test_a_code_works_once_and_gives_the_next(stranger, code):
    following = recover(stranger, code)["recovery_code"]
    stranger.post("/tokens", {"username": "ada", "password": PASSWORD}, 401)
    stranger.post("/tokens", {"username": "ada", "password": NEW}, 201)
    recover(stranger, code, 401, password="a third horse altogether")
    recover(stranger, following)
    recover(stranger, code, 401)


def test_a_recovery_whose_answer_is_lost_can_be_repeated_for_ten_minutes(stranger, code, clock):
    recover(stranger, code)
    clock.shift(599)
    following = recover(stranger, code)["recovery_code"]
    clock.shift(2)
    recover(stranger, code, 401)
    recover(stranger, following)


def test_a_code_that_is_used_while_its_password_is_hashed_is_spent(stranger, code, monkeypatch):
    def overtaken(player, password):
        monkeypatch.undo()
        RecoveryCode.objects.update(digest="the next")
        players.set_password(player, password)

    monkeypatch.setattr(players, "set_password", overtaken)
    recover(stranger, code, 401)
    assert Player.objects.get().check_password(PASSWORD)


def test_a_recovery_ends_every_session_and_token(ada, ben, visitor, code):
    browser = visitor()
    browser.post("/session", {"username": "ada", "password": PASSWORD})
    recover(visitor(), code)
    ada.get("/me", 401)
    browser.get("/me", 401)
    ben.get("/me", 200)


@pytest.mark.parametrize(
    "typed",
    [
        "7kq1m9xd04rbtz6vh3ne",
        " 7KQ1 M9XD 04RB\nTZ6V H3NE\r\n",
        "7KQ1–M9XD—04RB\u00a0TZ6V\u200bH3NE.",
        "7KQl-M9XD-o4RB-TZ6U-H3NE",
        "\ufeff“\uff17KQI-M9XD-O4RB-TZ6V-H3NE”",
    ],
)
def test_a_code_is_read_however_it_was_copied(visitor, monkeypatch, typed):
    chosen = "7KQ1M9XD04RBTZ6VH3NE"
    monkeypatch.setattr("solitaire.accounts.recovery_codes.get_random_string", lambda *_: chosen)
    recover(visitor().register("ada"), typed)


def test_a_wrong_name_and_a_wrong_code_look_the_same(ben, stranger, code):
    wrong = [{"username": "nobody"}, {"username": "ben"}, {"code": "-"}, {"code": code[:-1]}]
    problems = [recover(stranger, **{"code": code} | fields, status=401) for fields in wrong]
    assert all(problem == problems[0] for problem in problems)


@pytest.mark.parametrize("password", ["short", " " * 8, "\t\u00a0\u200b " * 3])
def test_a_refused_password_does_not_spend_the_code(stranger, code, password):
    assert "password" in recover(stranger, code, 400, password=password)["fields"]
    recover(stranger, code)


def test_a_blank_password_from_before_still_signs_in(ada, stranger):
    player = Player.objects.get()
    player.set_password(" " * 8)
    player.save()
    stranger.post("/tokens", {"username": "ada", "password": " " * 8}, 201)


def test_renewing_takes_the_password_and_ends_the_old_code(ada, stranger, code):
    ada.post("/me/recovery", {"current_password": "wrong"}, 403)
    renewed = ada.post("/me/recovery", {"current_password": PASSWORD})["recovery_code"]
    recover(stranger, code, 401)
    recover(stranger, renewed)


def test_guesses_are_throttled_without_holding_up_the_owner(code, settings, clock):
    settings.THROTTLE = True
    guesser, owner = (LocalVisitor(Client(REMOTE_ADDR=f"192.0.2.{host}")) for host in (71, 72))
    for _ in range(LIMITS["recoveries"].most):
        recover(guesser, "0000", 401)
    recover(guesser, code, 429)
    recover(owner, code)


def test_a_code_lifts_no_ban(stranger, code):
    players.set_banned(Player.objects.get(), True)
    assert "This account is banned" in recover(stranger, code, 401)["detail"]


def test_a_code_goes_with_its_account(ada, code):
    ada.delete("/me", {"current_password": PASSWORD})
    assert not RecoveryCode.objects.exists()
