"""Retries: the choice at which a player lost a game, with every move judged, to be a puzzle."""

from functools import partial
from typing import Annotated, Any, Literal, TypedDict

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.log import store
from games.log.events import standing_moves
from games.log.models import Game
from games.play.access import require_over
from solitaire.accounts.models import Player
from solitaire.api.problems import Invalid
from solitaire.concurrency.child import call_solver
from solitaire.engine import parse_moves, replay
from solitaire.solver import advice

from .hints import known_line, written
from .models import Search
from .queue import enqueue

SECONDS = 10

_WHY_NONE = {
    "winnable": gettext_noop("No move lost this game: it could still be won when it ended."),
    "unwinnable": gettext_noop("No move lost this game: its deal could never be won."),
    "unknown": gettext_noop("The solver could not prove which move lost this game."),
}


class RetryDocument(TypedDict):
    game: str
    status: Literal["pending", "done"]
    progress: Annotated[float, "From 0 to 1: how much of its time the solver has used."]
    puzzle: Annotated[str | None, "The id of the puzzle."]
    detail: Annotated[str | None, "Why there is none."]


def ask_for_retry(player: Player, game: Game, address: str = "") -> Search:
    require_over(game)
    if game.status == Game.Status.WON:
        raise Invalid(_("This game was won, so it has no losing move to retry."))
    return enqueue(player, address, game, Search.Kind.RETRY, game.seq)


def search(retry: Search) -> dict[str, Any]:
    game = retry.game
    opening, line = store.opening(game).play.opening, parse_moves(standing_moves(store.moves(game)))
    known = known_line(game)
    analysis = game.searches.filter(kind=Search.Kind.ANALYSIS).first()
    if analysis and (found := analysis.result) and {"losing_seq", "better_line"} <= found.keys():
        # Its losing move need not be sought again.
        line = line[: found["better_from"] + 1]
        known = line[:-1] + parse_moves(found["better_line"])
    retrying = partial(advice.retry, opening, line, known, SECONDS)
    choice = call_solver(SECONDS, retrying, retry.note_progress)
    if not isinstance(choice, advice.Retry):
        return {"verdict": choice}
    position = replay(opening, line[: choice.made])
    return {
        "variant": game.variant,
        "layout": position.layout(),
        "redeals_left": position.redeals_left,
        "made": choice.made,
        "played": str(line[choice.made]),
        "wins": list(map(written, choice.wins)),
        "unknown": written(choice.unknown),
    }


def document(retry: Search) -> RetryDocument:
    found = retry.result or {}
    return {
        "game": retry.game_id,
        "status": "done" if found else "pending",
        "progress": 1 if found else retry.progress,
        "puzzle": retry.id if "wins" in found else None,
        "detail": _(_WHY_NONE[found["verdict"]]) if "verdict" in found else None,
    }
