"""The websockets' addresses."""

from collections.abc import Iterable
from typing import Any

from django.urls import re_path

from solitaire.live.sockets import LiveSocket
from solitaire.web.dailies.sockets import ADDRESSES as FOR_PAGES

from . import features

API = [each for sockets in features.modules("sockets") for each in sockets.ADDRESSES.items()]


def _under(part: str, sockets: Iterable[tuple[str, Any]]) -> list[Any]:
    return [re_path(rf"^ws/{part}/{address}/?$", socket.as_asgi()) for address, socket in sockets]


websocket_urlpatterns: list[Any] = [
    *_under("v1", API),
    *_under("pages", FOR_PAGES.items()),
    re_path("", LiveSocket.as_asgi()),  # type: ignore[arg-type]  # it closes with 4404
]
