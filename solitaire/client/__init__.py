"""A client for the API. It needs httpx, websockets and truststore, and nothing of the server."""

from .client import Client
from .documents import Daily, Game, GameRecord, GameSummary, Leaderboard, Player, Row, Solution
from .errors import ClientError, IgnoredFields, Refused, Unreachable
from .sockets import GameSocket, Socket

__all__ = [
    "Client",
    "ClientError",
    "Daily",
    "Game",
    "GameRecord",
    "GameSocket",
    "GameSummary",
    "IgnoredFields",
    "Leaderboard",
    "Player",
    "Refused",
    "Row",
    "Socket",
    "Solution",
    "Unreachable",
]
