"""A load as plain data, and the sending of it, which is left to a process of its own."""

import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from itertools import chain
from threading import Barrier
from typing import Any, NamedTuple

import httpx
from websockets.exceptions import ConnectionClosed

from tests.support.visitors import RemoteVisitor

SECONDS = 5  # after which nothing is sent again
LONGEST_WAIT = 20  # for the jobs that a load leaves behind
NO_ANSWER = (httpx.TransportError, ConnectionClosed, TimeoutError)


class Request(NamedTuple):
    method: str  # of the API; or PAGE for a web page, or SOCKET for a message on a socket
    path: str
    body: Any = None


class Sender(NamedTuple):
    """One connection. It waits for each answer before it sends the next request."""

    token: str | None
    requests: Sequence[Request]
    every: float | None = None  # seconds between repeats, if the answers come that fast
    awaits: Sequence[str] = ()  # paths that say "pending" until its jobs are done


def send(url: str, senders: Sequence[Sender]) -> Counter[str]:
    """Start them all at once, and return the statuses of their answers when the work is over."""
    start = Barrier(len(senders), timeout=LONGEST_WAIT)
    with ThreadPoolExecutor(len(senders)) as threads:
        answers = threads.map(lambda sender: list(_statuses(url, sender, start)), senders)
        statuses = Counter(chain.from_iterable(answers))
    _wait_for_jobs(url, senders)
    return statuses


def visitor(url: str, token: str | None) -> RemoteVisitor:
    someone = RemoteVisitor(url)
    someone.token = token
    return someone


def status_of(answer: dict[str, Any]) -> int:
    """Of a socket's answer, as HTTP would put it."""
    return int(answer.get("status", 200))


def _statuses(url: str, sender: Sender, start: Barrier) -> Iterator[str]:
    with _connection(visitor(url, sender.token), sender.requests[0]) as ask:
        start.wait()
        stop = time.monotonic() + SECONDS
        while (began := time.monotonic()) < stop:
            try:
                yield from (str(ask(request)) for request in sender.requests)
            except NO_ANSWER:
                yield "no answer"
                return
            if sender.every is None:
                return
            time.sleep(max(0, began + sender.every - time.monotonic()))


@contextmanager
def _connection(someone: RemoteVisitor, first: Request) -> Iterator[Callable[[Request], int]]:
    if first.method == "SOCKET":
        with someone.socket(first.path) as socket:
            yield lambda request: status_of(socket.ask(request.body))
    elif first.method == "PAGE":
        yield lambda request: someone.client.get(request.path).status_code
    else:
        yield lambda request: someone.request(*request).status_code


def _wait_for_jobs(url: str, senders: Sequence[Sender]) -> None:
    """Look at one path at a time, so that the looking is no load itself."""
    give_up = time.monotonic() + LONGEST_WAIT
    for sender in senders:
        someone = visitor(url, sender.token)
        for path in sender.awaits:
            with suppress(httpx.TransportError):
                while time.monotonic() < give_up and _pending(someone.request("GET", path)):
                    time.sleep(0.25)


def _pending(response: httpx.Response) -> bool:
    return response.is_error or '"pending"' in response.text
