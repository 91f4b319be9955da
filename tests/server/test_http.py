"""HTTP as other people's clients speak it."""

import json
import socket
import subprocess
from contextlib import suppress
from http.client import HTTPResponse

import pytest

from tests.support.games import BACK, THERE, almost_won
from tests.support.services import program
from tests.support.visitors import PASSWORD
from tests.support.waiting import TIMEOUT

OFFER = "Connection: Upgrade, HTTP2-Settings\r\nUpgrade: h2c\r\nHTTP2-Settings: AAMAAABk\r\n"


@pytest.fixture
def line(server):
    with socket.create_connection(("127.0.0.1", server.port), TIMEOUT) as line:
        line.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        yield line


def with_length(body):
    return f"Content-Length: {len(body)}\r\n\r\n{body}"


def in_chunks(body):
    chunks = "".join(f"{len(part):x}\r\n{part}\r\n" for part in (body[:5], body[5:], ""))
    return f"Transfer-Encoding: chunked\r\n\r\n{chunks}"


@pytest.mark.parametrize("packet", [1, 10_000])
@pytest.mark.parametrize("framed", [with_length, in_chunks])
def test_moves_that_offer_http2_are_made_on_one_connection(server, line, framed, packet):
    guest = server.guest()
    head = f"POST /api/v1/games/{almost_won(guest)['id']}/moves HTTP/1.1\r\nHost: localhost\r\n"
    head += f"Authorization: Bearer {guest.token}\r\nContent-Type: application/json\r\n{OFFER}"
    for seq, move in enumerate([THERE, BACK], 1):
        request = (head + framed(json.dumps({"moves": [move]}))).encode()
        for start in range(0, len(request), packet):
            line.sendall(request[start : start + packet])
        with HTTPResponse(line) as answer:
            answer.begin()
            assert (answer.status, json.load(answer).get("seq")) == (200, seq)
    assert "upgrade" not in server.log


def test_curl_registers_a_player_while_it_offers_http2(server):
    command = [program("curl"), "--http2", "--noproxy", "*", f"{server.url}/api/v1/players"]
    command += ["--header", "Content-Type: application/json"]
    command += ["--data", json.dumps({"username": "curly", "password": PASSWORD})]
    done = subprocess.run(command, capture_output=True, check=True)
    assert json.loads(done.stdout)["player"]["name"] == "curly"


def test_headers_that_never_end_are_cut_off(line):
    with suppress(ConnectionError):  # it may hang up before all of this is sent
        line.sendall(b"GET / HTTP/1.1\r\nHost: localhost\r\nCookie: " + b"a" * 200_000)
    assert line.recv(12) == b"HTTP/1.1 400"
