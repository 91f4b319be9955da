"""The websockets' addresses."""

from django.urls import re_path

from games.sockets import GameSocket
from leaderboard.sockets import BoardSocket, RaceSocket
from solitaire.accounts.sockets import MeSocket
from solitaire.live.sockets import LiveSocket

websocket_urlpatterns = [
    re_path(r"^ws/v1/games/(?P<id>\w+)/?$", GameSocket.as_asgi()),
    re_path(r"^ws/v1/dailies/(?P<day>[\w-]+)/(?P<variant>[\w-]+)/?$", BoardSocket.as_asgi()),
    re_path(r"^ws/v1/races/(?P<id>\w+)/?$", RaceSocket.as_asgi()),
    re_path(r"^ws/v1/me/?$", MeSocket.as_asgi()),
    re_path(r"", LiveSocket.as_asgi()),
]
