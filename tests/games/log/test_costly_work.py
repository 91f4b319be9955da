"""Long replays hold no lock, are counted, and survive their process."""

from datetime import timedelta

import pytest
from django.core.management import call_command
from django.db import connection

from games.advice.jobs import run_searches
from games.log import replayer
from games.models import Game
from solitaire.api import throttle
from solitaire.api.size_limits import MAX_BYTES
from solitaire.engine import moves as engine
from tests.games.advice.test_searches import FATAL, FORK
from tests.support.contests import USK, board, give_up, sweep, win
from tests.support.deals import known_deal, stock
from tests.support.games import BACK, THERE, almost_won, long_game
from tests.support.throttles import set_limit


def test_no_replay_runs_inside_a_transaction(committing, clock, settings, ada, monkeypatch):
    settings.DAILY_VARIANTS, locked, check = ["usk"], [], engine.check
    stock("usk", copies=9)

    def watch(position, move):
        locked.append(connection.in_atomic_block)
        check(position, move)

    monkeypatch.setattr(engine, "check", watch)
    monkeypatch.setattr(replayer, "SHORT", 10**6)  # so that every replay is seen here
    won = win(ada, detours=150)
    lost = ada.new_game("lasker", layout=FORK)
    ada.post(f"/games/{lost['id']}/hints")
    ada.move(lost, FATAL, "resign")
    ada.post(f"/games/{lost['id']}/analysis")
    run_searches()
    sweep()
    clock.shift(timedelta(days=1))
    sweep()
    ada.post("/games/import", ada.request("GET", f"/games/{won['id']}/export").content, 201)
    Game.objects.update(moves=1)
    call_command("rebuild")
    assert ada.get(f"/games/{lost['id']}/analysis")["better_game"]
    assert (ada.get(USK)["status"], board(ada, query="board=shortest")) == ("final", [(1, "ada")])
    assert set(locked) == {False}


@pytest.mark.long
def test_the_longest_game_exports_and_imports(ada, clock):
    game = long_game(ada, 20_000)
    clock.shift(1234.567)
    game = ada.move(game, "resign")
    file = ada.request("GET", f"/games/{game['id']}/export").content
    assert len(file) > MAX_BYTES
    for body in (file, {"text": file.decode()}):
        again = ada.post("/games/import", body, 201)
        assert (again["moves"], again["piles"]) == (20_000, game["piles"])


@pytest.mark.long
def test_a_long_file_and_a_long_message_reach_a_real_server(server):
    player = server.guest()
    game = long_game(player, 18_000)
    with player.socket(f"/games/{game['id']}") as socket:
        assert socket.ask({"moves": [THERE, BACK] * 999 + [BACK]})["index"] == 1998
        assert socket.ask({"moves": f"{THERE} {BACK} " * 1000})["game"]["seq"] == 20_000
    player.move(game, "resign")
    file = player.request("GET", f"/games/{game['id']}/export").content
    assert player.post("/games/import", file, 201)["moves"] == 20_000
    assert "1 MiB" in player.post("/games/import", file * 4, 413)["detail"]


def test_the_replayer_starts_again_after_it_is_killed(guest):
    game = long_game(guest, 400)
    replayer._child.process.kill()
    replayer._child.process.wait()
    assert guest.move(game, *[THERE, BACK] * 200)["seq"] == 800


@pytest.fixture
def allowing(settings, clock, monkeypatch):
    def allow(action, amount):
        settings.THROTTLE = True
        set_limit(monkeypatch, action, amount)
        throttle._counts("default").clear()
        throttle._tallies.clear()

    return allow


def test_refused_moves_count_as_replayed(guest, allowing):
    game, refused = almost_won(guest), [THERE, BACK] * 30 + [BACK]
    allowing("moves replayed", 100)
    guest.move(game, *refused, status=422)
    assert "moves replayed" in guest.move(game, *refused, status=429)["detail"]
    guest.move(game, THERE)


def test_guests_at_one_address_share_an_allowance(visitor, allowing):
    guests = [visitor().sign_up() for _ in range(throttle.PLAYERS_AN_ADDRESS + 1)]
    allowing("moves stored", 100)
    for guest in guests[:-1]:
        guest.move(almost_won(guest), *[THERE, BACK] * 50)
    guests[-1].move(almost_won(guests[-1]), *[THERE, BACK] * 50, status=429)


def test_solutions_count_as_stored(ada, allowing, settings):
    settings.DAILY_VARIANTS, line = ["usk"], known_deal("usk").line
    stock("usk", copies=9)
    give_up(ada)
    allowing("moves stored", 3 * len(line))
    ada.post(f"{USK}/solutions", {"moves": line}, 202)
    ada.post(f"{USK}/solutions", {"moves": line[:-1]}, 429)


def test_pages_are_throttled_by_the_ipv6_network(client, db, allowing):
    allowing("pages", 1)
    hosts = ["2001:db8:0:1::1", "2001:db8:0:1:ffff::2", "2001:db8:0:2::1"]
    hosts += ["192.0.2.1", "::ffff:192.0.2.1", "::ffff:192.0.2.2"]
    answers = [client.get("/rules", REMOTE_ADDR=host) for host in hosts]
    assert [answer.status_code for answer in answers] == [200, 429, 200, 200, 429, 200]
    assert answers[1]["Retry-After"] == "60"
