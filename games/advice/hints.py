"""Hints: the next move of a win, the way back to one, or an honest "don't know"."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Annotated, Any, Literal, TypedDict

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from games.log import store
from games.log.events import standing_moves
from games.log.folds import noted
from games.log.models import Event, Game
from games.log.moves import current
from games.play.access import require_unsealed
from solitaire.accounts.models import Player
from solitaire.api.problems import GameOver
from solitaire.concurrency.child import call_solver
from solitaire.engine import Move, parse_moves
from solitaire.solver import advice

from .models import Search
from .queue import enqueue

SECONDS = 4

Verdict = Literal["winnable", "unwinnable", "unknown"]


class HintDocument(TypedDict):
    id: str
    game: str
    seq: int
    status: Literal["pending", "done"]
    verdict: Verdict | None
    move: str | None
    undo_to: Annotated[int | None, "The last move after which the game could be won."]
    undos: Annotated[int | None, "How many undos lead back there."]
    detail: str | None


def ask_for_hint(player: Player, game: Game, address: str = "") -> Search:
    """Asking is an event, so no reload hides it. Asking again before moving is the same hint."""
    require_unsealed(game)
    while not (fold := current(game)).play.ending:
        if asked := game.searches.filter(kind=Search.Kind.HINT, seq=fold.played_seq).first():
            return asked
        with suppress(store.Overtaken), transaction.atomic():
            search = enqueue(player, address, game, Search.Kind.HINT, fold.seq + 1)
            store.append(game, *noted(fold, Event.Type.HINTED, timezone.now()))
            return search
    raise GameOver(_("This game is over. Ask for its analysis instead."))


def search(hint: Search) -> dict[str, Any]:
    play, known = store.opening(hint.game).play, known_line(hint.game)
    line = parse_moves(standing_moves(store.moves(hint.game, until=hint.seq)))
    found = call_solver(SECONDS, partial(advice.hint, play.opening, line, known, SECONDS))
    answer = {"verdict": found.verdict, "move": found.move and str(found.move)}
    if found.undo_to is not None and play.undo:
        return answer | {"undo_to": found.undo_to, "undos": len(line) - found.undo_to}
    return answer | {"line": written(found.line)}


def written(moves: Sequence[Move] | None) -> list[str] | None:
    return None if moves is None else list(map(str, moves))


def known_line(game: Game) -> list[Move] | None:
    """A win from the opening. The last hint's comes first, so that hints never go in circles."""
    hints = game.searches.filter(kind=Search.Kind.HINT, result__verdict="winnable")
    if (last := hints.order_by("seq").last()) and last.result:
        return parse_moves(last.result["line"])
    return parse_moves(game.deal.line.split()) if game.deal and game.deal.line else None


def document(hint: Search) -> HintDocument:
    found = hint.result or {}
    return {
        "id": hint.id,
        "game": hint.game_id,
        "seq": hint.seq,
        "status": "done" if found else "pending",
        "verdict": found.get("verdict"),
        "move": found.get("move"),
        "undo_to": found.get("undo_to"),
        "undos": found.get("undos"),
        "detail": in_words(found) if found else None,
    }


def in_words(found: dict[str, Any]) -> str:
    if found["verdict"] == "winnable":
        return _("Play %(move)s") % {"move": found["move"]}
    if found["verdict"] == "unknown":
        return _(
            "The solver does not know: it found no win in time, and no proof that there is none"
        )
    match found.get("undo_to"):
        case None:
            return _("This can no longer be won")
        case 0:
            return _("This can no longer be won; undo to the start")
        case move:
            return _("This can no longer be won; undo to move %(number)s") % {"number": move}
