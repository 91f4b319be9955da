"""A finished game, judged position by position."""

from functools import partial
from itertools import accumulate
from typing import Annotated, Any, Literal, TypedDict

from games.log import store
from games.log.events import standing_moves
from games.log.models import Game
from games.play.access import require_over
from games.play.new_games import solver_log, store_solver_game
from solitaire.accounts.models import Player
from solitaire.concurrency.child import call_solver
from solitaire.engine import parse_moves, replay
from solitaire.solver import advice
from solitaire.solver.advice.judgements import FEWEST

from .hints import Verdict, known_line, written
from .models import Search
from .queue import enqueue

SECONDS = 3
NO_CHANGE = ("", "resign")  # the `move` of events that leave the cards as they were


Kind = Literal["mistake", "unlucky", "unclear"]


class JudgementDocument(TypedDict):
    seq: Annotated[int, "A move after which the game could no longer be won."]
    kind: Annotated[Kind, "A `mistake` if other moves won clearly more of the samples."]
    samples: Annotated[int, "Winnable deals that agree with what had been seen. 1 if all had."]
    won: Annotated[int, "How many of those the solver won after this move."]
    better: Annotated[list[str] | None, "Those other moves, up to the next unseen card."]
    better_won: int | None


class ChanceDocument(TypedDict):
    seq: int
    chance: Annotated[float, "`won` over `samples`. Those neither won nor lost could raise it."]
    samples: Annotated[int, "Deals that agree with what had been seen. 1 if all had."]
    won: int
    lost: int


class StretchDocument(TypedDict):
    from_seq: Annotated[int, "The stretch begins in the position after this event."]
    to_seq: Annotated[int, "Its last event."]
    moves: Annotated[int, "How many it has, counting undone moves and undos."]
    saving: Annotated[int, "How much shorter `line` is than those and the solver's win after them."]
    luck: Annotated[bool, "Whether the saving needed a card that had not been seen."]
    line: Annotated[list[str], "The shorter way: a win from where the stretch begins."]
    game: Annotated[str, "The id of a replay of that line."]


class AnalysisDocument(TypedDict):
    game: str
    status: Literal["pending", "done"]
    verdicts: Annotated[list[Verdict] | None, "For the position after each event, by `seq`."]
    losing_seq: Annotated[int | None, "The event that gave the win away."]
    better_line: Annotated[
        list[str] | None,
        "The moves that would have won instead, or from the end if it still could.",
    ]
    better_game: Annotated[str | None, "The id of a replay of that win."]
    better_from: Annotated[int | None, "The number of moves that the two games share."]
    moves: int
    par: int | None
    progress: Annotated[float, "From 0 to 1: how much of its time the solver has used."]
    losing_kind: Annotated[Kind | None, "The judgement of the move at `losing_seq`."]
    judgements: Annotated[list[JudgementDocument] | None, "Of that move, and any that were undone."]
    chances: Annotated[list[ChanceDocument] | None, "Of winning, at points along the game."]
    stretches: Annotated[
        list[StretchDocument] | None,
        "Up to three that cost a won game most, the costliest first. `null` in an old analysis.",
    ]


def ask_for_analysis(player: Player, game: Game, address: str = "") -> Search:
    require_over(game)
    return enqueue(player, address, game, Search.Kind.ANALYSIS, game.seq)


def search(analysis: Search) -> dict[str, Any]:
    game = analysis.game
    logged, opening = store.moves(game), store.opening(game).play.opening
    seqs = [seq for seq, move in enumerate(logged) if move not in NO_CHANGE]
    moves = parse_moves([logged[seq] for seq in seqs])
    reviewing = partial(advice.review, opening, moves, known_line(game), SECONDS)
    judged, judgements, chances, stretches = call_solver(SECONDS, reviewing, analysis.note_progress)
    # The solver counts moves; the API counts events.
    made, reached = accumulate(move not in NO_CHANGE for move in logged), [0, *seqs]
    found: dict[str, Any] = {"verdicts": [judged.verdicts[count] for count in made]}
    found["judgements"] = [
        {"seq": seqs[index], **each._asdict(), "better": written(each.better)}
        for index, each in sorted(judgements.items())
    ]
    found["chances"] = [
        {"seq": reached[each.made], "chance": round(each.won / each.samples, 3)}
        | {"samples": each.samples, "won": each.won, "lost": each.lost}
        for each in chances
    ]
    found["stretches"] = []
    for start, end, saving, luck, line in stretches:
        position = replay(opening, parse_moves(standing_moves(logged[: reached[start] + 1])))
        found["stretches"].append(
            {"from_seq": reached[start], "to_seq": reached[end], "moves": end - start}
            | {"saving": saving, "luck": luck, "line": written(line)}
            | {"log": solver_log(position, line)}
        )
    if judged.best_line:
        found["par"] = len(judged.best_line)
    if judged.losing_move is not None:
        found["losing_seq"] = seqs[judged.losing_move]
    if better := judged.better_line:
        shared = standing_moves(logged[: found.get("losing_seq")])
        found |= {"better_line": written(better), "better_from": len(shared)}
        found["better_log"] = solver_log(opening, parse_moves(shared) + better)
    return found


def result(analysis: Search, found: dict[str, Any] | None) -> dict[str, Any]:
    """The game as it could have gone is stored, so that it replays like any other."""
    game = analysis.game
    if found is None:
        return {"verdicts": ["unknown"] * (game.seq + 1)}
    if better := found.pop("better_log", None):
        copy = store_solver_game(*better, seed=game.seed, deal=game.deal, club=game.club)
        found["better_game"] = copy.id
    for stretch in found["stretches"]:
        stretch["game"] = store_solver_game(*stretch.pop("log"), club=game.club).id
    return found


def document(analysis: Search) -> AnalysisDocument:
    game, found = analysis.game, analysis.result or {}
    judgements = list(map(_judgement, found["judgements"])) if "judgements" in found else None
    kinds = {each["seq"]: each["kind"] for each in judgements or ()}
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
        "progress": 1 if found else analysis.progress,
        "losing_kind": kinds.get(found.get("losing_seq", 0)),
        "judgements": judgements,
        "chances": found.get("chances"),
        "stretches": found.get("stretches"),
    }


def _judgement(stored: JudgementDocument) -> JudgementDocument:
    """Analyses are kept for good, and the first release called a move unlucky on fewer samples."""
    if stored["kind"] == "unlucky" and stored["samples"] < FEWEST:
        return {**stored, "kind": "unclear"}
    return stored
