"""A finished game, judged position by position."""

from itertools import accumulate
from typing import Annotated, Any, Literal, TypedDict

from games import child
from games.log import store
from games.log.events import standing_moves
from games.log.models import Game
from games.play.access import require_over
from games.play.new_games import solver_log, store_solver_game
from solitaire.accounts.models import Player
from solitaire.api.problems import NotFound
from solitaire.engine import parse_moves

from .hints import Verdict, known_line
from .models import Search
from .queue import enqueue

SECONDS = 20
NO_CHANGE = ("", "resign")  # the `move` of events that leave the cards as they were


class AnalysisDocument(TypedDict):
    game: str
    status: Literal["pending", "done"]
    verdicts: Annotated[list[Verdict] | None, "For the position after each event, by `seq`."]
    losing_seq: Annotated[int | None, "The event that gave the win away."]
    better_line: Annotated[list[str] | None, "The moves that would have won instead."]
    better_game: Annotated[str | None, "The id of a replay of that win."]
    better_from: Annotated[int | None, "The number of moves that the two games share."]
    moves: int
    par: int | None


def ask_for_analysis(player: Player, game: Game, address: str = "") -> Search:
    require_over(game)
    return enqueue(player, address, game, Search.Kind.ANALYSIS, game.seq)


def find_analysis(game: Game) -> Search:
    require_over(game)
    if analysis := game.searches.filter(kind=Search.Kind.ANALYSIS).first():
        return analysis
    raise NotFound("Nobody has asked for this game's analysis yet. POST here to ask.")


def search(analysis: Search) -> dict[str, Any]:
    game = analysis.game
    logged, opening = store.moves(game), store.opening(game).play.opening
    seqs = [seq for seq, move in enumerate(logged) if move not in NO_CHANGE]
    asked = {"moves": [logged[seq] for seq in seqs], "known": known_line(game)}
    answer = child.ask("analyse", SECONDS, **asked, **child.described(opening))
    # The solver counts moves; the API counts events.
    made = accumulate(move not in NO_CHANGE for move in logged)
    found: dict[str, Any] = {"verdicts": [answer["verdicts"][count] for count in made]}
    if answer["best_line"]:
        found["par"] = len(answer["best_line"])
    if answer["losing_move"] is not None:
        found["losing_seq"] = seqs[answer["losing_move"]]
        if better := answer["better_line"]:
            shared = standing_moves(logged[: found["losing_seq"]])
            found |= {"better_line": better, "better_from": len(shared)}
            found["better_log"] = solver_log(opening, parse_moves(shared + better))
    return found


def result(analysis: Search, found: dict[str, Any] | None) -> dict[str, Any]:
    """The game as it could have gone is stored, so that it replays like any other."""
    game = analysis.game
    if found is None:
        return {"verdicts": ["unknown"] * (game.seq + 1)}
    if better := found.pop("better_log", None):
        found["better_game"] = store_solver_game(*better, seed=game.seed, deal=game.deal).id
    return found


def document(analysis: Search) -> AnalysisDocument:
    game, found = analysis.game, analysis.result or {}
    return {
        "game": game.id,
        "status": "done" if found else "pending",
        "verdicts": found.get("verdicts"),
        "losing_seq": found.get("losing_seq"),
        "better_line": found.get("better_line"),
        "better_game": found.get("better_game"),
        "better_from": found.get("better_from"),
        "moves": game.moves,
        "par": (game.deal and game.deal.par) or found.get("par"),
    }
