from typing import IO, Any

from django.db.models import QuerySet
from rest_framework.parsers import BaseParser
from rest_framework.request import Request
from rest_framework.views import APIView

from solitaire.accounts.authentication import signed_in, viewer
from solitaire.accounts.models import Player
from solitaire.accounts.players import find_player
from solitaire.api.bodies import query, read_object, sent
from solitaire.api.limits import MAX_BYTES, MAX_FILE_BYTES
from solitaire.api.problems import (
    BadLayout,
    BadNotation,
    GameOver,
    IllegalMove,
    Invalid,
    Sealed,
    TooLarge,
    Unauthenticated,
)
from solitaire.api.routes import Created, TextFile, route
from solitaire.api.streams import Lines
from solitaire.api.throttle import address, caller, spend

from ..access import visible_game
from ..documents import GameDocument, GameRecord
from ..exports import records
from ..files import export_game, import_game
from ..history import games_of
from ..models import Game
from ..serializers import ExportQuery, FileText, GameFilter, Period
from .playing import as_it_stands


class FileParser(BaseParser):
    """The body is the file itself, or `{"text": …}`. No game file begins with a curly bracket."""

    media_type = "text/plain"

    def parse(self, stream: IO[Any], *args: Any, **kwargs: Any) -> dict[str, Any]:
        data = stream.read(MAX_FILE_BYTES + 1)
        most = MAX_FILE_BYTES if b"[Version " in data[:100] else MAX_BYTES
        if len(data) > most:
            raise TooLarge(
                f"A file may be at most {MAX_BYTES // 1024} KiB, "
                f"or {MAX_FILE_BYTES // 2**20} MiB if it is as it was exported"
            )
        return read_object(data, most) if data.lstrip().startswith(b"{") else {"text": data}


class ExportView(APIView):
    @route("export_game", Sealed)
    def get(self, request: Request, id: str) -> TextFile:
        """A game as a text file. Until it is over and unsealed, the file hides the deal."""
        game = visible_game(id, viewer(request))
        return TextFile(f"{game.variant}-{game.id}.txt", export_game(game, caller(request)))


class ImportView(APIView):
    parser_classes = (FileParser,)

    @route(
        "import_game", Unauthenticated, BadLayout, BadNotation, GameOver, IllegalMove, body=FileText
    )
    def post(self, request: Request) -> Created[GameDocument]:
        """Make an unranked game from a game file."""
        player = signed_in(request)
        spend("new games", player.pk)
        text = sent(request).get("text", None if request.data else "")
        if not isinstance(text, str | bytes):
            raise Invalid('Send the file itself as the body, or as {"text": "…"}')
        return Created(as_it_stands(import_game(player, text, caller(request))))


class MyExportView(APIView):
    @route("export_my_games", Unauthenticated, query=ExportQuery)
    def get(self, request: Request) -> Lines[GameRecord]:
        """All your games with their moves, one a line, oldest first."""
        return _export_of(request, signed_in(request))


class PlayerExportView(APIView):
    @route("export_player_games", query=ExportQuery)
    def get(self, request: Request, name: str) -> Lines[GameRecord]:
        """A player's finished, unsealed games with their moves, one a line, oldest first."""
        return _export_of(request, find_player(name))


def export(request: Request, games: QuerySet[Game]) -> Lines[GameRecord]:
    spend("exports", request.user.pk or address(request))
    return Lines(request, records(games, caller(request), **query(request, Period)))


def _export_of(request: Request, player: Player) -> Lines[GameRecord]:
    return export(request, games_of(player, viewer(request)).filter(**query(request, GameFilter)))
