"""What a viewer may see of a game. Secrets leave by this door and no other."""

from dataclasses import fields
from typing import Any, Literal, NotRequired, TypedDict

from solitaire.accounts.players import SOLVER
from solitaire.api.values import iso
from solitaire.engine import Variant, describe, finishing_moves, is_stuck, legal_moves
from solitaire.engine.cards import RANKS

from . import log
from .folding import Entry, Fold
from .models import Game

Piles = dict[str, list[str | None]]


class VariantDocument(TypedDict):
    id: str
    name: str
    family: str
    rules: dict[str, Any]
    prose: list[str]
    notes: list[str]


class GameSummary(TypedDict):
    id: str
    variant: str
    player: str
    kind: str
    contest: str | None
    seq: int
    status: Literal["active", "won", "lost"]
    moves: int
    cleared: int
    par: int | None
    winnable: bool | None
    assisted: bool
    seed: str | None
    sealed: bool
    created_at: str
    deadline: str | None
    ended_at: str | None


class GameDocument(GameSummary):
    started_at: str
    ending: Literal["won", "stuck", "resigned", "expired"] | None
    stuck: bool
    revealed: int
    undo: bool
    can_undo: bool
    base_rank: str | None
    redeals_left: int
    last_move: str | None
    rival: str | None
    layout: dict[str, list[str]] | None
    piles: Piles
    legal: list[str]
    finish: list[str] | None


class EventDocument(TypedDict):
    seq: int
    type: str
    at: str
    move: NotRequired[str]


class FrameDocument(EventDocument):
    piles: Piles
    moves: int
    cleared: int
    revealed: int


def variant_document(variant: Variant) -> VariantDocument:
    rules = {field.name: getattr(variant, field.name) for field in fields(variant)}
    return {
        "id": rules.pop("id"),
        "name": rules.pop("name"),
        "family": rules.pop("family") or variant.id,
        "notes": list(rules.pop("notes")),
        "rules": rules,
        "prose": list(describe(variant)),
    }


def is_open_book(game: Game, fold: Fold) -> bool:
    """Whether the seed and the face-down cards may be shown."""
    return fold.play.ending is not None and not game.sealed


def game_summary(game: Game) -> GameSummary:
    """A line in a list. A finished game's row says it all, so its log is not read."""
    if game.status == Game.Status.ACTIVE:
        return _summary(game, log.load(game, getattr(game, "last_seq", None)))
    return _summary(game, None)


def game_document(game: Game, fold: Fold) -> GameDocument:
    play = fold.play
    position, base, over = play.position, play.position.base_rank, play.ending is not None
    finish = None if over else finishing_moves(position)
    return {
        **_summary(game, fold),
        "started_at": iso(fold.started_at),
        "ending": play.ending.value if play.ending else None,  # type: ignore[typeddict-item]
        "stuck": is_stuck(position),
        "revealed": play.revealed,
        "undo": play.undo,
        "can_undo": play.can_undo,
        "base_rank": None if base is None else RANKS[base],
        "redeals_left": position.redeals_left,
        "last_move": str(play.step.move) if play.step.move else None,
        "rival": game.rival_id,
        "layout": play.opening.layout() if is_open_book(game, fold) else None,
        "piles": position.visible(),
        "legal": [] if over else [str(move) for move in legal_moves(position)],
        "finish": [str(move) for move in finish] if finish else None,
    }


def event_document(entry: Entry) -> EventDocument:
    document: EventDocument = {"seq": entry.seq, "type": entry.type, "at": iso(entry.at)}
    if entry.move:
        document["move"] = entry.move
    return document


def frame_document(entry: Entry, fold: Fold) -> FrameDocument:
    return {
        **event_document(entry),
        "piles": fold.play.position.visible(),
        "moves": fold.play.moves,
        "cleared": fold.play.position.cleared,
        "revealed": fold.play.revealed,
    }


def player_name(game: Game) -> str:
    return game.owner.username if game.owner else SOLVER


def _summary(game: Game, fold: Fold | None) -> GameSummary:
    if fold:
        play = fold.play
        status, ended_at = play.status, fold.at if play.ending else None
        seq, moves, cleared, assisted = fold.seq, play.moves, play.position.cleared, fold.assisted
    else:
        status, ended_at = "won" if game.status == Game.Status.WON else "lost", game.ended_at
        seq, moves, cleared, assisted = game.seq, game.moves, game.cleared, game.assisted
    seed_is_known = game.seed_given or (status != "active" and not game.sealed)
    return {
        "id": game.id,
        "variant": game.variant,
        "player": player_name(game),
        "kind": game.kind,
        "contest": game.contest or None,
        "seq": seq,
        "status": status,
        "moves": moves,
        "cleared": cleared,
        "par": game.deal.par if game.deal else None,
        "winnable": True if game.deal else None,
        "assisted": assisted,
        "seed": game.seed if game.seed and seed_is_known else None,
        "sealed": game.sealed,
        "created_at": iso(game.created_at),
        "deadline": iso(game.deadline),
        "ended_at": iso(ended_at),
    }
