"""Uvicorn's protocols, for what never reaches the application."""

from typing import Any

from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from solitaire.api.problems import Throttled
from solitaire.api.throttle import Allowance


class PlainHttp(H11Protocol):
    """Java and `curl --http2` offer HTTP/2 with each request. h11 declines and reads on, whereas
    uvicorn's other parser, httptools, drops the request's body."""

    def _unsupported_upgrade_warning(self) -> None:
        """Declining is no fault, so it is not logged."""


class BoundedSocket(WebSocketsSansIOProtocol):
    """Messages wait for their turn, but uvicorn answers pings and gathers fragments at any rate."""

    _allowance: Allowance | None = None

    def data_received(self, data: bytes) -> None:
        try:
            super().data_received(data)
        except Throttled:
            self.transport.abort()

    def handle_ping(self) -> None:
        self._spend()
        super().handle_ping()

    def handle_pong(self, event: Any) -> None:
        self._spend()
        super().handle_pong(event)

    def handle_cont(self, event: Any) -> None:
        self._spend()
        super().handle_cont(event)

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        self.transport.abort()  # closing would wait for ever on a client that does not read

    def _spend(self) -> None:
        self._allowance = self._allowance or Allowance()
        self._allowance.spend()
