from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta
from threading import Event
from zlib import crc32

import pytest
from django.test import Client

from solitaire.accounts import jobs, known_devices, password_guesses, password_hashing
from solitaire.accounts.models import Place, Player
from tests.support.visitors import PASSWORD, LocalVisitor
from tests.support.waiting import TIMEOUT, eventually

HOME, ABROAD = "198.51.100.7", "203.0.113.9"


def at(address):
    return LocalVisitor(Client(REMOTE_ADDR=address))


@pytest.fixture
def name(request, visitor, settings, clock, monkeypatch):
    """An account that was made at home. A new key leaves other tests' counts behind."""
    settings.THROTTLE, settings.SECRET_KEY = True, request.node.nodeid
    monkeypatch.setattr(password_guesses, "FEW", 2)
    monkeypatch.setattr(password_guesses, "MANY", 4)
    monkeypatch.setattr(password_hashing, "LONGEST_REST", 0)
    return at(HOME).register(f"ada{crc32(request.node.nodeid.encode())}").name


def sign_in(visitor, name, password=PASSWORD, path="/tokens"):
    return visitor.request("POST", path, {"username": name, "password": password}).status_code


def besiege(name):
    answers = [sign_in(at(f"10.0.{network}.1"), name, "guess") for network in range(5)]
    assert answers == [401, 401, 401, 401, 429]


@pytest.mark.parametrize("address", ["192.0.2.{}", "2001:db8:0:{}::1"])
def test_guesses_are_slowed_across_addresses_but_a_new_device_gets_in(name, clock, address):
    answers = [sign_in(at(address.format(n)), name.upper(), "guess") for n in (1, 2, 3)]
    assert answers == [401, 401, 429]
    assert sign_in(at(address.format(4)), name) == 429  # or the answer would tell a right guess
    assert sign_in(at(ABROAD), name) == 201
    clock.shift(60)
    assert sign_in(at(address.format(4)), name) == 201


def test_a_siege_keeps_out_neither_a_known_address_nor_a_known_browser(ben, name):
    laptop = at(HOME)
    assert sign_in(laptop, name, path="/session") == 201
    laptop.delete("/session")
    besiege(name)
    assert sign_in(at(ABROAD), name) == 429
    assert sign_in(at(ABROAD), "ben") == 201
    assert sign_in(at(ABROAD), name) == 429
    assert sign_in(at(HOME), name) == 201
    laptop.client.defaults["REMOTE_ADDR"] = ABROAD
    assert sign_in(laptop, name, path="/session") == 201


def test_the_admin_and_the_api_share_the_count_and_the_places(name):
    def log_in(address, password):
        form = {"username": name, "password": password}
        return Client(REMOTE_ADDR=address).post("/admin/login/", form).status_code

    Player.objects.update(is_staff=True)
    assert log_in(ABROAD, PASSWORD) == 302
    assert [log_in(f"192.0.2.{n}", "guess") for n in (1, 2, 3)] == [200, 200, 429]
    assert sign_in(at("192.0.2.4"), name) == 429
    assert [log_in(f"10.0.{n}.1", "guess") for n in (1, 2, 3)] == [200, 200, 429]
    assert log_in(ABROAD, PASSWORD) == 302


def test_a_stolen_token_is_slowed_and_cannot_keep_the_owner_from_a_new_password(name):
    owner, thief = at(HOME), at(ABROAD)
    owner.token = owner.post("/tokens", {"username": name, "password": PASSWORD})["token"]
    thief.token = owner.token
    thief.post("/tokens", {}, 201)
    for status in 403, 403, 429:
        thief.delete("/me", {"current_password": "guess"}, status)
    owner.patch("/me", {"current_password": PASSWORD, "password": "a new password"}, 200)


def test_a_new_password_forgets_the_other_places(name):
    owner = at(ABROAD)
    owner.token = owner.post("/tokens", {"username": name, "password": PASSWORD})["token"]
    owner.patch("/me", {"current_password": PASSWORD, "password": "a new password"})
    besiege(name)
    assert sign_in(at(HOME), name, "a new password") == 429
    assert sign_in(at(ABROAD), name, "a new password") == 201


def test_places_are_few_and_hashed_and_go_with_the_account(name, clock, monkeypatch):
    monkeypatch.setattr(known_devices, "MOST_A_PLAYER", 2)
    for n in range(3):
        sign_in(at(f"192.0.2.{n}"), name)
    assert Place.objects.count() == 2
    assert "192.0.2" not in str(list(Place.objects.values()))
    clock.shift(timedelta(days=366))
    owner = at(HOME)
    owner.token = owner.post("/tokens", {"username": name, "password": PASSWORD})["token"]
    jobs.tidy()
    assert Place.objects.count() == 1
    owner.delete("/me", {"current_password": PASSWORD})
    assert not Place.objects.exists()


def test_a_sign_in_that_gets_no_turn_at_hashing_is_told_to_come_back(name, monkeypatch):
    monkeypatch.setattr(password_hashing._queue, "timeout", 0)
    with closing(password_hashing._queue.try_turn()):
        assert sign_in(at(HOME), name) == 429
        at(HOME).post("/players", {"username": "cyd", "password": PASSWORD}, 429)
    assert sign_in(at(HOME), name) == 201


def test_passwords_are_hashed_one_at_a_time():
    hashed, leave = [], Event()

    def hash_for(address):
        with password_hashing.turn(address):
            hashed.append(address)
            leave.wait(TIMEOUT)

    with ThreadPoolExecutor(6) as threads:
        for _ in range(5):
            threads.submit(hash_for, ABROAD)
        eventually(lambda: hashed)
        threads.submit(hash_for, HOME)
        eventually(lambda: password_hashing._queue.waiting("strangers") == 5)
        so_far = list(hashed)
        leave.set()
    assert so_far == [ABROAD]
    assert hashed == [ABROAD, HOME, *[ABROAD] * 4]
