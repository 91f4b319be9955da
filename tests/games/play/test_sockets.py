"""Real sockets, and requests that really are concurrent."""

import signal
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle
from threading import Barrier

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.games import BACK, THERE, WIN, almost_won
from tests.support.server import Server
from tests.support.waiting import eventually


@pytest.fixture
def owner(server):
    return server.guest()


@pytest.fixture
def game(owner):
    return almost_won(owner)


def at_once(work, arguments):
    barrier = Barrier(len(arguments))
    with ThreadPoolExecutor(len(arguments)) as threads:
        return list(threads.map(lambda each: (barrier.wait(), work(each))[1], arguments))


def test_a_watcher_is_pushed_moves_from_the_socket_and_from_rest(server, owner, game):
    path = f"/games/{game['id']}"
    with owner.socket(path) as playing, server.visitor().socket(path) as watching:
        assert watching.receive() == playing.receive() == {"type": "state", "game": game}
        answer = playing.ask({"id": "a", "seq": 0, "moves": WIN[:1]})
        assert (answer["type"], answer["reply_to"], answer["game"]["seq"]) == ("state", "a", 1)
        assert watching.receive()["game"] == answer["game"]
        won = owner.move(game, WIN[1])
        assert watching.receive()["game"] == playing.receive()["game"] == won


@pytest.mark.parametrize(
    ("message", "code"),
    [
        ("{", "invalid"),
        ("[]", "invalid"),
        (b"\xff", "invalid"),
        ({"id": 7}, "invalid"),
        ({"id": 7, "type": "pause", "cause": ["tea"]}, "invalid"),
        ({"id": 7, "moves": ["\ud800"]}, "bad_notation"),
        ({"id": 7, "moves": ["t9-f"]}, "illegal_move"),
        ({"id": 7, "seq": 3, "moves": [THERE]}, "stale"),
        (" " * 300_000, "too_large"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_bad_message_gets_one_error_and_the_socket_stays_open(owner, game, message, code):
    with owner.socket(f"/games/{game['id']}") as socket:
        error = socket.ask(message)
        assert (error["type"], error["code"]) == ("error", code)
        assert error["reply_to"] == (7 if isinstance(message, dict) else None)
        assert socket.ask({"type": "ping", "id": 8}) == {"type": "pong", "reply_to": 8}


def test_only_the_owner_moves(server, game):
    for visitor, code in [(server.visitor(), "unauthenticated"), (server.guest(), "forbidden")]:
        with visitor.socket(f"/games/{game['id']}") as socket:
            assert socket.ask({"moves": [THERE]})["code"] == code


@pytest.mark.parametrize(
    ("path", "headers", "code"),
    [
        ("/games/nothing", {}, 4404),
        ("/nowhere", {}, 4404),
        ("/me", {}, 4401),
        ("/me", {"Authorization": "Bearer wrong"}, 4401),
        ("/me", {"Cookie": "sessionid=abc", "Origin": "https://elsewhere.example"}, 4403),
        ("/dailies/today/usk?board=best", {}, 4400),
        ("/dailies/2999-01-01/usk", {}, 4404),
        ("/races/nothing", {}, 4404),
    ],
)
def test_a_refused_connection_is_closed_with_its_status(server, path, headers, code):
    with server.visitor().socket(path, headers) as socket:
        assert socket.close_code() == code


def test_revoking_a_token_closes_its_sockets(owner, game):
    with owner.socket(f"/games/{game['id']}") as socket:
        socket.receive()
        owner.delete(f"/tokens/{owner.every('/tokens')[0]['id']}")
        assert socket.close_code() == 4401


def test_states_never_go_backwards_while_two_tabs_play(owner, game):
    def play(tab):
        seen = []
        with owner.socket(f"/games/{game['id']}") as socket:
            for _ in range(60):
                socket.connection.send(f'{{"moves": ["{THERE}", "{BACK}"]}}')
            while sum("reply_to" in message for message in seen) < 60:
                seen.append(socket.receive())
        return [message["game"]["seq"] for message in seen]

    tabs = at_once(play, [1, 2])
    assert [seqs == sorted(seqs) for seqs in tabs] == [True, True]
    assert max(tabs[0] + tabs[1]) == 240


@pytest.mark.long
def test_a_socket_catches_up_on_a_move_that_nobody_announced(server, owner, game):
    with owner.socket(f"/games/{game['id']}") as socket:
        socket.receive()
        server.shell(
            "from games.models import Game; from games.log.moves import make_moves\n"
            "from solitaire.engine import RESIGN\n"
            f"make_moves(Game.objects.get(pk={game['id']!r}), [RESIGN])"
        )
        assert socket.receive()["game"]["status"] == "lost"


def test_sixteen_copies_of_a_move_apply_once(owner, game):
    answers = at_once(lambda _: owner.move(game, THERE, seq=0), range(16))
    assert {answer["seq"] for answer in answers} == {1}
    assert len(owner.every(f"/games/{game['id']}/events")) == 2


def test_two_moves_at_one_seq_give_one_winner(owner):
    def send(move):
        answer = owner.request("POST", f"/games/{game['id']}/moves", {"seq": 0, "moves": [move]})
        return answer.json().get("code", "won the race")

    for _ in range(10):
        game = almost_won(owner)
        assert sorted(at_once(send, [THERE, "t1-f"])) == ["stale", "won the race"]


def test_a_huge_body_is_refused_and_the_connection_survives(owner):
    assert owner.post("/games", b" " * 5_000_000, 413)["code"] == "too_large"
    assert owner.get("/me")["guest"]


@pytest.mark.long
def test_kill_9_loses_no_answered_move(tmp_path):
    with Server(tmp_path) as server, ThreadPoolExecutor(1) as thread:
        owner, answered = server.guest(), []
        game = almost_won(owner)

        def play():
            with owner.socket(f"/games/{game['id']}") as socket:
                for move in cycle([THERE, BACK]):
                    answered.append(socket.ask({"moves": [move]})["game"]["seq"])

        playing = thread.submit(play)
        eventually(lambda: len(answered) > 100)
        server.stop(signal.SIGKILL)
        assert isinstance(playing.exception(), ConnectionClosed)
        server.start()
        assert owner.get(f"/games/{game['id']}")["seq"] - answered[-1] in (0, 1)
        assert "in order" in server.manage("audit").stdout
