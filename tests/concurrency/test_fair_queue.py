"""Nobody gets more of the server by asking for more at once."""

import asyncio
import threading

import pytest

from solitaire.api.problems import Throttled
from solitaire.concurrency.fair_queue import FairQueue
from solitaire.server.request_queue import queued
from tests.support.waiting import eventually


def queue_up(queue, callers, served):
    def wait(caller):
        with queue.turn(*caller):
            served.append(caller)

    threads = [threading.Thread(target=wait, args=[caller]) for caller in callers]
    keys = {key for key, _ in callers}
    for place, thread in enumerate(threads, 1):
        thread.start()
        eventually(lambda place=place: sum(map(queue.waiting, keys)) == place)
    return threads


def test_turns_go_round_keys_and_then_their_members():
    hog, neighbour, stranger = ("a", 1), ("a", 2), ("b", 3)
    queue, served = FairQueue(in_all=1), []
    with queue.turn(*hog), queue.turn(*hog):
        threads = queue_up(queue, [hog, hog, hog, neighbour, stranger, stranger], served)
    for thread in threads:
        thread.join()
    assert served == [stranger, neighbour, stranger, hog, hog, hog]


def test_a_key_may_have_only_so_much_waiting():
    queue, served = FairQueue(in_all=1, most_waiting=2), []
    running = queue.try_turn()
    threads = queue_up(queue, [("a", 1), ("a", 2), ("b", 3)], served)
    with pytest.raises(Throttled), queue.turn("a", 4):
        pass
    running.close()
    for thread in threads:
        thread.join()
    assert len(served) == 3


def test_there_is_a_limit_for_each_key_and_one_in_all():
    queue = FairQueue(in_all=3, for_each=2)
    turns = [queue.try_turn(key) for key in "aaabb"]
    assert list(map(bool, turns)) == [True, True, False, True, False]
    turns[0].close()
    assert queue.try_turn("b")


def test_one_who_times_out_or_is_cancelled_keeps_no_place():
    async def give_up():
        async def wait():
            async with queue.async_turn():
                pass

        with pytest.raises(TimeoutError):
            await asyncio.wait_for(wait(), 0.01)

    queue = FairQueue(in_all=1, timeout=0)
    running = queue.try_turn()
    with pytest.raises(Throttled), queue.turn():
        pass
    asyncio.run(give_up())
    running.close()
    assert (queue.waiting(), queue.running) == (0, 0)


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
            return asyncio.create_task(queued(django)(scope, nothing, nothing))

        requests = [request("/flood") for _ in range(10)]
        requests += [request("/move", (b"authorization", b"Bearer x")), request("/healthz")]
        await asyncio.sleep(0)
        first = list(inside)
        go_on.set()
        await asyncio.gather(*requests)
        return first, len(inside)

    assert asyncio.run(crowd()) == (["/flood"] * 2 + ["/move", "/healthz"], 12)
