"""The websockets' addresses."""

from typing import Any

from django.urls import re_path

from solitaire.live.sockets import LiveSocket

from . import features

SOCKETS = [each for sockets in features.modules("sockets") for each in sockets.ADDRESSES.items()]

websocket_urlpatterns: list[Any] = [
    *(re_path(rf"^ws/v1/{address}/?$", socket.as_asgi()) for address, socket in SOCKETS),
    re_path("", LiveSocket.as_asgi()),  # type: ignore[arg-type]  # it closes with 4404
]
