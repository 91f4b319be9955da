"""Games going out as files, and coming in."""

from datetime import timedelta

from django.utils import timezone

from solitaire.accounts.models import Player
from solitaire.api.problems import Invalid
from solitaire.engine import Ending, parse_move
from solitaire.formats import GameFile, read_game, write_game

from . import log, pool
from .documents import is_open_book, player_name
from .folding import dealt, noted, played
from .models import Event, Game
from .playing import current, require_room
from .starting import store_game


def export_game(game: Game) -> str:
    fold = current(game)
    moved = [entry for entry in log.read(game, until=fold.seq) if entry.move]
    file = GameFile(
        fold.play.opening.variant,
        fold.play.opening,
        [parse_move(entry.move) for entry in moved],
        seed=game.seed or None,
        player=player_name(game),
        started_at=fold.started_at,
        times=[(entry.at - fold.started_at).total_seconds() for entry in moved],
        undo=fold.play.undo,
        expired=fold.play.ending is Ending.EXPIRED,
        assisted=fold.assisted,
    )
    return write_game(file, hide=not is_open_book(game, fold))


def import_game(player: Player, data: bytes | str) -> Game:
    """An unranked game of the player's own, with the file's times. If unfinished, it goes on."""
    file = read_game(data)
    seed, times = file.seed or "", file.times or [0.0] * len(file.moves)
    if len(seed) > 200:
        raise Invalid("A seed may have at most 200 characters")
    start = file.started_at or timezone.now() - timedelta(seconds=max(times, default=0))
    moments = [start + timedelta(seconds=time) for time in times]
    first, fold = dealt(file.opening, start, undo=file.undo)
    require_room(fold, file.moves)
    moved, fold = played(fold, zip(file.moves, moments, strict=True))
    entries = first + moved
    for note, applies in [(Event.Type.HINTED, file.assisted), (Event.Type.EXPIRED, file.expired)]:
        if applies:
            added, fold = noted(fold, note, fold.at)
            entries += added
    proven = pool.find(file.variant, seed) if seed else None
    deal = {"seed": seed, "seed_given": True, "deal": proven}
    return store_game(player, entries, fold, kind=Game.Kind.IMPORT, **deal)
