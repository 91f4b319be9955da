from rest_framework.views import APIView

from games.log.models import Game
from games.play.access import visible_game
from games.play.documents import GameDocument, GameRecord, as_it_stands
from games.replays.history import games_of
from games.replays.serializers import GameFilter
from solitaire.accounts.models import Player
from solitaire.accounts.players import find_player
from solitaire.api.bodies import Checked, Query
from solitaire.api.problems import BadLayout, BadNotation, GameOver, IllegalMove, Sealed
from solitaire.api.routes import Created, TextFile, route
from solitaire.api.scopes import PLAY, READ
from solitaire.api.streams import JsonLines
from solitaire.api.throttle import Caller

from .exports import stream
from .game_files import export_game, import_game
from .previews import PreviewDocument, fit_document, preview
from .serializers import FileParser, FileText, Pasted, file_in


class ExportView(APIView):
    @route("export_game", Sealed, game=visible_game)
    def get(self, game: Game, by: Caller) -> TextFile:
        """A game as a text file. Until it is over and unsealed, the file hides the deal."""
        return TextFile(f"{game.variant}-{game.id}.txt", export_game(game, by))


class ImportView(APIView):
    parser_classes = (FileParser,)

    @route(
        "import_game",
        BadLayout,
        BadNotation,
        GameOver,
        IllegalMove,
        scope=PLAY,
        spends="new games",
        body=FileText,
        reader=file_in,
    )
    def post(self, player: Player, body: str | bytes, by: Caller) -> Created[GameDocument]:
        """Make an unranked game from a game file."""
        return Created(as_it_stands(import_game(player, body, by)))


class PreviewView(APIView):
    @route("preview_board", BadLayout, scope=READ, body=Pasted)
    def post(self, body: Checked, by: Caller) -> PreviewDocument:
        """The games that a pasted board fits, and each way to read it. Nothing is stored."""
        return {"fits": list(map(fit_document, preview(by, **body)))}


class MyExportView(APIView):
    @route("export_my_games", spends="exports", query=GameFilter)
    def get(self, player: Player, query: Query) -> JsonLines[GameRecord]:
        """All your games with their moves, one a line, oldest first."""
        return stream(games_of(player, player, query), query)


class PlayerExportView(APIView):
    @route("export_player_games", spends="exports", owner=find_player, query=GameFilter)
    def get(self, owner: Player, viewer: Player | None, query: Query) -> JsonLines[GameRecord]:
        """A player's finished, unsealed games with their moves, one a line, oldest first."""
        return stream(games_of(owner, viewer, query), query)
