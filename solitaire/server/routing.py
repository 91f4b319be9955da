"""The websockets' addresses."""

from typing import Any

from django.urls import re_path

from games.sockets import GameSocket
from leaderboard.sockets import BoardSocket, RaceSocket
from solitaire.accounts.sockets import MeSocket
from solitaire.live.sockets import LiveSocket

SOCKETS: dict[str, Any] = {
    r"^ws/v1/games/(?P<id>\w+)/?$": GameSocket,
    r"^ws/v1/dailies/(?P<day>[\w-]+)/(?P<variant>[\w-]+)/?$": BoardSocket,
    r"^ws/v1/races/(?P<id>\w+)/?$": RaceSocket,
    r"^ws/v1/me/?$": MeSocket,
    r"": LiveSocket,  # which closes with 4404
}

websocket_urlpatterns: list[Any] = [
    re_path(address, socket.as_asgi()) for address, socket in SOCKETS.items()
]
