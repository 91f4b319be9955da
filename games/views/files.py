from typing import IO, Any

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from rest_framework.parsers import BaseParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from solitaire.accounts.authentication import signed_in, viewer
from solitaire.api.bodies import read_object, sent, too_large
from solitaire.api.limits import MAX_BYTES
from solitaire.api.problems import Invalid
from solitaire.api.throttle import spend

from ..access import visible_game
from ..files import export_game, import_game
from .playing import game_response


class FileParser(BaseParser):
    """The body is the file itself, or `{"text": …}`. No game file begins with a curly bracket."""

    media_type = "text/plain"

    def parse(self, stream: IO[Any], *args: Any, **kwargs: Any) -> dict[str, Any]:
        data = stream.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise too_large()
        return read_object(data) if data.lstrip().startswith(b"{") else {"text": data}


class ExportView(APIView):
    def get(self, request: Request, id: str) -> HttpResponse:
        """A game as a text file. Until it is over and unsealed, the file hides the deal."""
        game = visible_game(id, viewer(request))
        saved_as = content_disposition_header(True, f"{game.variant}-{game.id}.txt")
        return HttpResponse(
            export_game(game),
            content_type="text/plain; charset=utf-8",
            headers={"Content-Disposition": saved_as},
        )


class ImportView(APIView):
    parser_classes = (FileParser,)

    def post(self, request: Request) -> Response:
        """Make an unranked game from a game file."""
        player = signed_in(request)
        spend("new games", player.pk)
        text = sent(request).get("text", None if request.data else "")
        if not isinstance(text, str | bytes):
            raise Invalid('Send the file itself as the body, or as {"text": "…"}')
        return game_response(import_game(player, text), 201)
