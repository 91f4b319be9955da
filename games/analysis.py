"""A finished game, judged position by position."""

from typing import Annotated, Any, Literal, TypedDict

from solitaire.accounts.models import Player
from solitaire.api.problems import NotFound
from solitaire.engine import parse_moves

from . import child, log
from .access import require_over
from .asking import enqueue
from .folding import Entry
from .hints import Verdict, known_line
from .models import Event, Game, Search
from .starting import store_solver_game

SECONDS = 20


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


def ask_for_analysis(player: Player, game: Game) -> Search:
    require_over(game)
    return enqueue(player, game, Search.Kind.ANALYSIS, game.seq)


def find_analysis(game: Game) -> Search:
    require_over(game)
    if analysis := game.searches.filter(kind=Search.Kind.ANALYSIS).first():
        return analysis
    raise NotFound("Nobody has asked for this game's analysis yet. POST here to ask.")


def search(analysis: Search) -> dict[str, Any]:
    game = analysis.game
    moves = [entry.move for entry in log.read(game) if _changes_position(entry)]
    opening = child.described(log.load(game).play.opening)
    return child.ask("analyse", SECONDS, moves=moves, known=known_line(game), **opening)


def result(analysis: Search, answer: dict[str, Any] | None) -> dict[str, Any]:
    """The solver counts moves; the API counts events."""
    game, entries = analysis.game, log.read(analysis.game)
    if answer is None:
        return {"verdicts": ["unknown"] * len(entries)}
    verdicts, made = [], 0
    for entry in entries:
        made += _changes_position(entry)
        verdicts.append(answer["verdicts"][made])
    found: dict[str, Any] = {"verdicts": verdicts}
    if answer["best_line"]:
        found["par"] = len(answer["best_line"])
    if answer["losing_move"] is not None:
        losing = [entry for entry in entries if _changes_position(entry)][answer["losing_move"]]
        found["losing_seq"] = losing.seq
        if answer["better_line"]:
            found |= _play_out(game, entries[: losing.seq], answer["better_line"])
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
        "par": game.deal.par if game.deal else found.get("par"),
    }


def _play_out(game: Game, before: list[Entry], better: list[str]) -> dict[str, Any]:
    """The game as it could have gone, stored so that it replays like any other."""
    play = log.replay(before).play
    line = play.line() + parse_moves(better)
    replay = store_solver_game(play.opening, line, seed=game.seed, deal=game.deal)
    return {"better_line": better, "better_game": replay.id, "better_from": play.step.depth}


def _changes_position(entry: Entry) -> bool:
    return entry.type in (Event.Type.MOVED, Event.Type.UNDONE)
