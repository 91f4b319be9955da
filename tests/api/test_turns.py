"""Nobody gets more of the server by asking for more at once."""

import asyncio
import threading

import pytest

from solitaire.api.problems import Throttled
from solitaire.api.throttle import Caller
from solitaire.live import turns
from solitaire.server.doorway import AT_ONCE, doorway
from tests.support.waiting import eventually


def queue_up(lock, callers, served):
    def wait(caller):
        with lock.take(caller):
            served.append(caller)

    def waiting():
        return sum(len(queue) for players in lock._waiting.values() for queue in players.values())

    threads = [threading.Thread(target=wait, args=[caller]) for caller in callers]
    for place, thread in enumerate(threads, 1):
        thread.start()
        eventually(lambda place=place: waiting() == place)
    return threads


def test_turns_go_round_addresses_and_then_players():
    hog, neighbour, stranger = Caller(1, "a"), Caller(2, "a"), Caller(3, "b")
    lock, served = turns.Turns(), []
    with lock.take(hog), lock.take(hog):
        threads = queue_up(lock, [hog, hog, hog, neighbour, stranger, stranger], served)
    for thread in threads:
        thread.join()
    assert served == [stranger, neighbour, stranger, hog, hog, hog]


def test_an_address_may_have_only_so_much_waiting(monkeypatch):
    monkeypatch.setattr(turns, "MOST_WAITING", 2)
    lock, served = turns.Turns(), []
    with lock.take(Caller()):
        threads = queue_up(lock, [Caller(1, "a"), Caller(2, "a"), Caller(3, "b")], served)
        with pytest.raises(Throttled):
            lock._queue(Caller(4, "a"))
    for thread in threads:
        thread.join()
    assert len(served) == 3


def test_a_clients_requests_queue_and_its_neighbours_do_not():
    async def crowd():
        inside, go_on = [], asyncio.Event()

        async def django(scope, receive, send):
            inside.append(scope["path"])
            await go_on.wait()
            await send({})

        async def nothing(*message):
            return {"type": "http.request"}

        def request(path, *headers):
            scope = {"path": path, "headers": headers, "client": ("192.0.2.1", 1)}
            return asyncio.create_task(doorway(django)(scope, nothing, nothing))

        requests = [request("/flood") for _ in range(10)]
        requests += [request("/move", (b"authorization", b"Bearer x")), request("/healthz")]
        await asyncio.sleep(0)
        first = list(inside)
        go_on.set()
        await asyncio.gather(*requests)
        return first, len(inside)

    assert asyncio.run(crowd()) == (["/flood"] * AT_ONCE + ["/move", "/healthz"], 12)
