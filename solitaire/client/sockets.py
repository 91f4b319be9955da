"""Websockets that notice when they have died, and connect again."""

import json
import logging
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from itertools import count
from typing import Any, Self, TypeVar, cast

from httpx import URL
from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.sync.client import ClientConnection, connect

from .documents import Game
from .errors import ClientError, Refused, Unreachable
from .retries import Retries
from .transport import Transport

T = TypeVar("T")
Message = dict[str, Any]

LOST = (OSError, WebSocketException)

logger = logging.getLogger(__name__)
logger.addHandler(logging.NullHandler())  # we reconnect, so a lost connection needs no traceback


class _Reconnecting:
    def __init__(self, transport: Transport, path: str) -> None:
        self._transport = transport
        self._address = f"ws{transport.url.removeprefix('http')}/ws/v1{path}"
        self._connection: ClientConnection | None = None
        self._closing = ExitStack()
        self._inbox: deque[Message] = deque()
        self._ids = count(1)
        try:
            self._connect()
        except LOST as cause:
            raise self._lost(cause) from cause

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        self._connection = None
        self._closing.close()

    def _connect(self) -> ClientConnection:
        timeout = self._transport.timeout
        opening = connect(
            self._address,
            ssl=self._transport.tls if self._address.startswith("wss:") else None,
            additional_headers=self._transport.headers,
            open_timeout=timeout,
            ping_interval=timeout / 2,
            ping_timeout=timeout / 2,
            close_timeout=1,
            logger=logger,
        )
        self._connection = connection = self._closing.enter_context(opening)
        # A refused socket opens first, so test it now.
        self._keep_place(self._ask(connection, {"type": "ping"}))
        return connection

    def _keep_place(self, message: Message) -> Message:
        """`/me` numbers its messages, and sends a new connection those that were missed."""
        if "seq" in message and message["type"] != "error":
            self._address = str(URL(self._address).copy_set_param("after", message["seq"]))
        return message

    def _ask(self, connection: ClientConnection, message: Message) -> Message:
        connection.send(json.dumps(message | {"id": (id := next(self._ids))}))
        while True:
            answer: Message = json.loads(connection.recv(self._transport.timeout))
            if answer.get("reply_to", 0) in (id, None):  # None, if the id could not be read
                break
            self._inbox.append(self._keep_place(answer))
        if answer["type"] == "error":
            raise Refused(answer)
        return answer

    def _next_push(self) -> Message:
        while not self._inbox:
            if self._connection is None:
                self._persist(lambda connection: None)
                continue
            try:
                self._inbox.append(self._keep_place(json.loads(self._connection.recv())))
            except LOST:
                self.close()
        return self._inbox.popleft()

    def _persist(self, talk: Callable[[ClientConnection], T]) -> T:
        """Do this, and again on a new connection for as long as connections fail."""
        retries = Retries(self._transport.patience)
        while True:
            try:
                return talk(self._connection or self._connect())
            except Refused as refused:
                retries.after(refused, refused.problem.get("retry_after"))
            except LOST as cause:
                retries.after(self._lost(cause))

    def _lost(self, cause: Exception) -> ClientError:
        self.close()
        if isinstance(cause, ConnectionClosed) and (close := cause.rcvd) and close.code >= 4000:
            detail = f"{self._address} refused the connection"
            return Refused({"status": close.code - 4000, "code": close.reason, "detail": detail})
        return Unreachable(f"No answer from {self._address}: {cause}")


class Socket(_Reconnecting):
    """Iterate over it for the server's messages."""

    def __iter__(self) -> Iterator[Message]:
        while True:
            yield self._next_push()


class GameSocket(_Reconnecting):
    """`game` is the latest state that you were given. Iterate for each one, to the game's end."""

    def __init__(self, transport: Transport, path: str) -> None:
        super().__init__(transport, path)
        self.game: Game = self._next_push()["game"]

    def move(self, *moves: object) -> Game:
        """The game after these moves. They are made once, however often they must be sent."""
        return self._act({"seq": self.game["seq"], "moves": list(map(str, moves))})

    def pause(self) -> Game:
        return self._act({"type": "pause"})

    def resume(self) -> Game:
        return self._act({"type": "resume"})

    def _act(self, message: Message) -> Game:
        try:
            answer = self._persist(lambda connection: self._ask(connection, message))
        except Refused as refused:
            if refused.code == "stale":
                self.game = self._transport.get(f"/games/{self.game['id']}")
            raise
        self._inbox.clear()  # the answer is at least as new as any push before it
        self.game = cast(Game, answer["game"])
        return self.game

    def __iter__(self) -> Iterator[Game]:
        yield self.game
        while self.game["status"] == "active":
            message = self._next_push()
            if message["type"] == "state" and message["game"]["seq"] > self.game["seq"]:
                self.game = message["game"]
                yield self.game
