"""Clients that play on through any fault, as a careful one would, and record every answer."""

import json
import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx
from websockets.exceptions import WebSocketException

from tests.support.deals import known_deal
from tests.support.waiting import TIMEOUT, eventually

SEED, LINE = known_deal("usk")
PAUSE = 1, 1.4  # seconds between one client's turns


class Client:
    def __init__(self, number, cluster, stopping):
        self.cluster, self.stopping, self.chance = cluster, stopping, random.Random(number)
        self.by_socket, self.side = number % 5 != 0, number % 2
        self.visitors = [web.visitor() for web in cluster.webs]
        for visitor in self.visitors:  # throttles are on, so each has an address of its own
            visitor.client.headers["X-Forwarded-For"] = f"192.0.2.{number}"
        first = self.visitors[self.side].register(f"client-{number}", bot=number % 7 == 0)
        self.token = self.visitors[1 - self.side].token = first.token
        self.answered = {}  # each game's moves that the server has answered for
        self.verdicts = {}  # the verdict that each solution deserves
        self.waits = []  # (when a move was first sent, seconds until it was answered)
        self._socket, self._open = None, ExitStack()

    def play(self):
        with self._open:
            while not self.stopping.is_set():
                daily = f"/dailies/{self.cluster.clock.today()}/usk"
                game = self._post(f"{daily}/attempt")
                if game.get("status") != "active":
                    game = self._post("/games", {"variant": "usk", "seed": SEED})
                self._play_out(game["id"])
                self._claim(daily)

    def _play_out(self, game):
        made = self.answered.setdefault(game, [])
        line = [LINE[0], "undo"] * self.chance.randrange(4) + list(LINE)
        if self.chance.random() < 0.3:
            line[self.chance.randrange(len(line)) :] = ["resign"]
        self._hang_up()
        while line and not self.stopping.wait(self.chance.uniform(*PAUSE)):
            moves, began = line[: self.chance.choice([1, 1, 2, 16])], time.monotonic()
            answer = self._insist(self._move, game, {"seq": len(made), "moves": moves})
            self.waits.append((began, time.monotonic() - began))
            if "code" in answer:
                ended = self._insist(
                    self._request, "GET", f"/games/{game}/events?after={len(made)}"
                )
                assert [event["type"] for event in ended["results"]] == ["expired"], answer
                return
            assert answer["seq"] >= len(made) + len(moves)
            made += moves
            del line[: len(moves)]

    def _claim(self, daily):
        moves = self.chance.choice([LINE, LINE[: self.chance.randrange(1, len(LINE))]])
        answer = self._post(f"{daily}/solutions", {"moves": moves})
        if answer.get("code") not in ("closed", "attempt_required"):
            self.verdicts[answer["id"]] = "accepted" if moves == LINE else "rejected"

    def _post(self, path, body=None):
        return self._insist(self._request, "POST", path, body)

    def _insist(self, send, *what):
        """The same again until it is answered, trying the other web process if one is gone."""
        give_up = time.monotonic() + 3 * TIMEOUT
        while time.monotonic() < give_up:
            try:
                if (answer := send(*what)).get("code") != "unavailable":
                    return answer
            except (httpx.TransportError, WebSocketException, OSError):
                self._hang_up()
                self.side = 1 - self.side
            time.sleep(0.5)
        raise TimeoutError(what)

    def _request(self, method, path, body=None):
        response = self.visitors[self.side].request(method, path, body)
        assert response.status_code in (200, 201, 202, 409, 503), response.text
        assert response.status_code != 503 or response.headers["Retry-After"]
        return response.json()

    def _move(self, game, body):
        if not self.by_socket:
            return self._request("POST", f"/games/{game}/moves", body)
        if self._socket is None:
            opening = self.visitors[self.side].socket(f"/games/{game}")
            self._socket = self._open.enter_context(opening)
        answer = self._socket.ask(json.dumps(body))
        return answer.get("game", answer)

    def _hang_up(self):
        self._open.close()
        self._socket = None


class Crowd:
    def __init__(self, cluster, size):
        self._stopping, self._threads = threading.Event(), ThreadPoolExecutor(size)
        self.clients = [Client(number, cluster, self._stopping) for number in range(size)]
        self._playing = [self._threads.submit(client.play) for client in self.clients]

    def keeps_playing(self, turns=2):
        """Wait until every client has had this many more answers."""
        before = {client: len(client.waits) for client in self.clients}

        def all_answered():
            assert not [playing.result() for playing in self._playing if playing.done()]
            return all(len(client.waits) >= count + turns for client, count in before.items())

        eventually(all_answered, 3 * TIMEOUT)

    def longest_wait(self, since):
        waits = (wait for client in self.clients for wait in list(client.waits))
        return max(seconds for began, seconds in waits if began >= since)

    def stop(self):
        self._stopping.set()
        for playing in self._playing:
            playing.result()
        self._threads.shutdown()
