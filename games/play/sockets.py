"""A game's socket: its player moves, and anyone who may watch is pushed the state."""

from typing import Any

from games.log import replayer, store
from games.log.folds import Fold
from games.log.models import Game
from games.log.moves import current, make_moves
from games.log.pausing import pause, resume
from solitaire.accounts.sockets import PlayerSocket
from solitaire.live.feeds import Feed, News

from .access import all_games, require_owner, visible_game
from .documents import game_document
from .move_parsing import moves_in, seq_in
from .serializers import Pause


def _news(game: Game, fold: Fold) -> News:
    message = {"type": "state", "game": game_document(game, fold)}
    return News(store.version(fold.seq, game.sealed, game.deadline), message, game)


def _changed_games(held: dict[str, int]) -> dict[str, News]:
    columns = ("pk", store.last_seq(), "sealed", "deadline")
    heads = Game.objects.filter(pk__in=held).values_list(*columns)
    ahead = {id: seq for id, seq, *terms in heads if store.version(seq, *terms) > held[id]}
    games = all_games().filter(pk__in=ahead)
    return {game.id: _news(game, store.load(game, ahead[game.id])) for game in games}


class GameSocket(PlayerSocket):
    feed = Feed(store.FEED, _changed_games, pause=0.02, poll=8)
    longest_quick = replayer.SHORT * replayer.LETTERS_A_MOVE

    def open(self, **path: str) -> tuple[str, News]:
        self.game = visible_game(path["id"], self.player)
        return self.game.id, _news(self.game, current(self.game))

    def answer(self, message: dict[str, Any]) -> News:
        require_owner(self.game, self.player)
        match message.get("type"):
            case "pause":
                (body := Pause(data=message)).is_valid(raise_exception=True)
                fold = pause(self.game, self.caller, **body.validated_data)
            case "resume":
                fold = resume(self.game)
            case _:
                seq, moves = seq_in(message), moves_in(message, self.caller)
                fold = make_moves(self.game, moves, seq, self.caller)
        return _news(self.game, fold)

    def texts(self, news: News) -> tuple[str]:
        self.game = news.subject  # its seal or its deadline may have changed
        return (news.text,)


ADDRESSES = {r"games/(?P<id>\w+)": GameSocket}
