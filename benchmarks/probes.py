"""What a bystander does, again and again, and how long each turn takes."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from threading import Event

import httpx

from tests.support.server import Server
from tests.support.visitors import RemoteVisitor

from .lines import LINE, OPENING, SEED
from .sending import NO_ANSWER, status_of

EVERY = 0.1  # seconds between moves, which is well within a player's allowance
LOOK_EVERY = 0.05  # for a hint's answer
TIMEOUT = 90

Turn = Callable[[], bool]  # says whether it got what it asked for


@dataclass
class Times:
    waits: list[float] = field(default_factory=list)
    failures: int = 0


def time_moves(move: Turn, over: Event) -> Times:
    """A stall counts once for each move that fell due in it. Else the median would hide it."""
    times = Times()
    while not over.is_set():
        wait = _time(move, times)
        times.waits += (wait - missed * EVERY for missed in range(1, int(wait / EVERY)))
        over.wait(EVERY - wait)
    return times


def time_hints(player: RemoteVisitor, over: Event) -> Times:
    """Each is in a new game from a layout, for which the server knows no win and has to search."""
    times = Times()
    while not over.wait(EVERY):
        dealt = player.request("POST", "/games", {"variant": "usk", "layout": OPENING.layout()})
        if dealt.is_error:
            times.failures += 1
        else:
            _time(partial(_hint, player, dealt.json()["id"]), times)
    return times


def rest_move(server: Server) -> Turn:
    player = server.guest()
    path, seq = f"/games/{player.new_game(seed=SEED)['id']}/moves", 0

    def move() -> bool:
        nonlocal seq
        if made := player.request("POST", path, _move_at(seq)).is_success:
            seq += 1
        return bool(made)

    return move


@contextmanager
def socket_move(server: Server) -> Iterator[Turn]:
    player, seq = server.guest(), 0

    def move() -> bool:
        nonlocal seq
        if made := status_of(socket.ask(_move_at(seq))) == 200:
            seq += 1
        return made

    with player.socket(f"/games/{player.new_game(seed=SEED)['id']}") as socket:
        yield move


def guest_at(server: Server, address: str) -> RemoteVisitor:
    guest, transport = server.visitor(), httpx.HTTPTransport(local_address=address)
    guest.client = httpx.Client(base_url=server.url, transport=transport, timeout=TIMEOUT)
    return guest.sign_up()  # type: ignore[no-any-return]


def _move_at(seq: int) -> dict[str, object]:
    return {"seq": seq, "moves": ["undo" if seq % 2 else LINE[0]]}


def _hint(player: RemoteVisitor, game: str) -> bool:
    give_up = time.monotonic() + TIMEOUT
    while time.monotonic() < give_up:
        hint = player.request("POST", f"/games/{game}/hints").json()
        if hint["status"] == "done":
            return bool(hint["verdict"] == "winnable")
        time.sleep(LOOK_EVERY)
    return False


def _time(turn: Turn, times: Times) -> float:
    began = time.monotonic()
    try:
        times.failures += not turn()
    except NO_ANSWER:
        times.failures += 1
    times.waits.append(time.monotonic() - began)
    return times.waits[-1]
