"""What a viewer may see of a game. Secrets leave by this door and no other."""

from datetime import datetime
from typing import Annotated, Any, Literal, NotRequired, TypedDict

from django.utils.translation import gettext as _

from games.log import store
from games.log.events import Entry, PauseCause, timed_line, timed_pauses
from games.log.folds import Fold, replay
from games.log.models import Event, Game
from games.log.moves import current
from games.log.pausing import can_pause
from games.log.unseen import in_the_stock
from games.variants.lookup import variant_of
from solitaire.accounts.names import SOLVER
from solitaire.api.values import Time, iso
from solitaire.engine import definition_of, is_shipped, is_stuck, legal_moves
from solitaire.engine.cards import RANKS
from solitaire.engine.dead_ends import is_dead, leads_on
from solitaire.engine.deals import microsoft_number
from solitaire.engine.finishes import certain_finish
from solitaire.engine.notation import FOUNDATION
from solitaire.engine.safe_moves import safe_moves
from solitaire.solver.deals.grades import Grade

Piles = Annotated[dict[str, list[str | None]], "Top card last. A face-down card is `null`."]
Layout = Annotated[
    dict[str, list[str]] | None, "The opening, once the game is over and not sealed."
]
Revealed = Annotated[int, "Face-down cards turned up."]
Score = Annotated[int | None, "By its variant's `scoring`, or `null`. No contest ranks by it."]
Run = Annotated[int | None, "Cards played since the last deal, where `scoring` is `run`."]
PausedSeconds = Annotated[float, "The length of its pauses so far, less one that is going on."]
Par = Annotated[int | None, "The length of the solver's best line."]
Difficulty = Annotated[
    Grade | None, "Among its game's deals, for simulated players. `null` if it has no grade."
]


class GameSummary(TypedDict):
    id: str
    variant: str
    player: Annotated[str, "Whose game it is. Of an import, that is who imported it."]
    played_by: Annotated[str | None, "The player that an imported file names, unchecked."]
    kind: Game.Kind
    contest: Annotated[str | None, "The path of its daily or race."]
    seq: Annotated[int, "The number of its last event. Send it with your next moves."]
    status: Literal["active", "won", "lost"]
    moves: Annotated[int, "Every move and every undo. Nothing lowers it."]
    cleared: Annotated[int, "Cards on the foundations."]
    score: Score
    par: Par
    difficulty: Difficulty
    winnable: Annotated[bool | None, "True if the deal is proven, else `null`."]
    assisted: Annotated[bool, "Whether a hint was asked for."]
    seed: Annotated[str | None, "Once the game is over and not sealed, or if its player gave it."]
    number: Annotated[int | None, "Microsoft's number for its FreeCell deal, shown like a seed."]
    sealed: Annotated[bool, "Only its player sees it, until its daily or race is final."]
    created_at: Time
    deadline: Time | None
    ended_at: Time | None
    paused_seconds: PausedSeconds


class GameDocument(GameSummary):
    started_at: Time
    timed_from: Annotated[
        Time | None,
        "When its clock started: at `started_at` in a competition, or else at its first move.",
    ]
    paused_at: Annotated[Time | None, "When the pause that is going on began."]
    pause_cause: Annotated[PauseCause | None, "The `cause` that was given for that pause."]
    can_pause: Annotated[bool, "Never in a competition."]
    ending: Literal["won", "stuck", "resigned", "expired"] | None
    stuck: Annotated[bool, "With `undo` on, a stuck game stays active."]
    dead: Annotated[bool, "Stuck, or cards can only go back and forth. This ends no game."]
    revealed: Revealed
    run: Run
    undo: bool
    can_undo: bool
    base_rank: Annotated[str | None, "The rank that foundations start from, once it is known."]
    redeals_left: Annotated[int, "Always 0 in a game that has no limit on them."]
    last_move: str | None
    rival: Annotated[str | None, "The game that this one challenges."]
    layout: Layout
    piles: Piles
    legal: Annotated[list[str], "Every legal move, and none once the game is over."]
    safe: Annotated[list[str], "Those of `legal` that go to a foundation and cannot spoil a win."]
    finish: Annotated[list[str] | None, "The moves that win, when no choice is left to make."]
    towards_finish: Annotated[
        list[str] | None,
        "In place of `finish`, when a win is certain but the stock has cards that were never "
        "shown: the moves that turn up the next one. Make them, and look again.",
    ]


class GameRecord(GameSummary):
    started_at: Time
    undo: bool
    layout: Layout
    redeals_left: Annotated[int, "At the start."]
    rules: Annotated[dict[str, Any] | None, "The definition of an invented game."]
    line: Annotated[list[str], "Its moves and commands, as `POST /games/{id}/moves` takes them."]
    times: Annotated[list[float], "For each of those, the seconds since the start."]
    pauses: Annotated[list[list[float]], "When each pause began and ended, in the same seconds."]


class EventDocument(TypedDict):
    seq: int
    type: Annotated[str, f"One of {', '.join(Event.Type.values)}. Skip any other."]
    at: Time
    move: NotRequired[str]


class FrameDocument(EventDocument):
    piles: Piles
    moves: int
    cleared: int
    revealed: Revealed
    score: Score
    paused_seconds: PausedSeconds


def is_open_book(game: Game, fold: Fold | None) -> bool:
    """Whether the seed and the face-down cards may be shown. With no fold, the row decides."""
    over = fold.play.ending is not None if fold else game.status != Game.Status.ACTIVE
    return over and not game.sealed


def timed_from(game: Game, fold: Fold) -> datetime | None:
    """Outside a competition, time spent on the rules or a lesson is not part of the game."""
    return fold.started_at if game.is_competing else fold.first_move_at


def game_summary(game: Game) -> GameSummary:
    """A line in a list. A finished game's row says it all, so its log is not read."""
    if game.status == Game.Status.ACTIVE:
        return _summary(game, store.load(game, getattr(game, "last_seq", None)))
    return _summary(game, None)


def game_document(game: Game, fold: Fold) -> GameDocument:
    play = fold.play
    position, base, over = play.position, play.position.base_rank, play.ending is not None
    legal, unseen = [] if over else legal_moves(position), in_the_stock(fold.unseen, position)
    in_doubt = not leads_on(position, legal)
    stuck = in_doubt and is_stuck(position)
    can_go_home = any(move.target.startswith(FOUNDATION) for move in legal)
    finish = None if over else certain_finish(position, unseen)
    return {
        **_summary(game, fold),
        "started_at": iso(fold.started_at),
        "timed_from": iso(timed_from(game, fold)),
        "paused_at": iso(fold.at) if fold.pauses.cause else None,
        "pause_cause": fold.pauses.cause,
        "can_pause": can_pause(game, fold),
        "ending": play.ending.value if play.ending else None,  # type: ignore[typeddict-item]
        "stuck": stuck,
        "dead": stuck or (in_doubt and is_dead(position, unseen)),
        "revealed": play.revealed,
        "run": play.run,
        "undo": play.undo,
        "can_undo": play.can_undo,
        "base_rank": None if base is None else RANKS[base],
        "redeals_left": position.redeals_left,
        "last_move": str(play.step.move) if play.step.move else None,
        "rival": game.rival_id,
        "layout": play.opening.layout() if is_open_book(game, fold) else None,
        "piles": position.visible(),
        "legal": [str(move) for move in legal],
        "safe": [str(move) for move in safe_moves(position)] if can_go_home else [],
        "finish": list(map(str, finish.moves)) if finish and finish.wins else None,
        "towards_finish": list(map(str, finish.moves)) if finish and not finish.wins else None,
    }


def as_it_stands(game: Game) -> GameDocument:
    return game_document(game, current(game))


def as_dealt(game: Game) -> GameDocument:
    """For a game that has just been made, whose log need not be read back."""
    return game_document(game, store.load(game, last_seq=0))


def game_record(game: Game, entries: list[Entry]) -> GameRecord:
    """A line of an export. It goes round the cache, which is for games that are being played."""
    start = replay(entries[:1])
    fold = store.load_at(game, entries[-1].seq) if game.status == Game.Status.ACTIVE else None
    line, times = timed_line(entries)
    variant = start.play.opening.variant
    return {
        **_summary(game, fold),
        "started_at": iso(start.at),
        "redeals_left": start.play.opening.redeals_left,
        "undo": start.play.undo,
        "layout": start.play.opening.layout() if is_open_book(game, fold) else None,
        "rules": None if is_shipped(variant) else definition_of(variant),
        "line": line,
        "times": times,
        "pauses": list(map(list, timed_pauses(entries))),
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
        "score": fold.play.score,
        "paused_seconds": fold.pauses.seconds,
    }


def player_name(game: Game) -> str:
    return game.owner.username if game.owner else SOLVER


def credited_name(game: Game) -> str:
    """Who made its moves. Anyone can write any name in a file, so an import's is marked."""
    if game.kind != Game.Kind.IMPORT:
        return player_name(game)
    return (
        _("%(name)s (imported)") % {"name": game.played_by}
        if game.played_by
        else _("Someone (imported)")
    )


def _number(game: Game) -> int | None:
    is_numbered = variant_of(game.variant).microsoft_deals
    return game.number or (microsoft_number(game.seed) if is_numbered else None)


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
        "played_by": game.played_by or None,
        "kind": Game.Kind(game.kind),
        "contest": game.contest or None,
        "seq": seq,
        "status": status,
        "moves": moves,
        "cleared": cleared,
        "score": fold.play.score if fold else game.score,
        "par": game.deal.par if game.deal else None,
        "difficulty": game.deal.grade if game.deal else None,
        "winnable": True if game.deal and game.deal.line else None,
        "assisted": assisted,
        "seed": game.seed if game.seed and seed_is_known else None,
        "number": _number(game) if seed_is_known else None,
        "sealed": game.sealed,
        "created_at": iso(game.created_at),
        "deadline": iso(game.deadline),
        "ended_at": iso(ended_at),
        "paused_seconds": fold.pauses.seconds if fold else game.paused_seconds,
    }
