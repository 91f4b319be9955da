"""Games going out as files, and coming in."""

from django.utils import timezone

from games.deals import pools
from games.log import replayer, store
from games.log.models import LONGEST_CREDIT, Game
from games.log.moves import current, require_room
from games.play.documents import is_open_book, player_name
from games.play.new_games import store_game
from games.variants.inventing import adopt
from games.variants.lookup import variant_of
from solitaire.accounts.models import Player
from solitaire.api.throttle import Caller, spend_storage, spend_work
from solitaire.engine import is_shipped

from .log_conversion import About, as_a_game_of, log_in, text_of, variant_id_in


def export_game(game: Game, by: Caller) -> str:
    fold = current(game)
    spend_work("moves replayed", by, fold.seq)
    player = game.played_by if game.kind == Game.Kind.IMPORT else player_name(game)
    about = About(variant_of(game.variant), game.seed, game.number, player)
    hide = not is_open_book(game, fold)
    with replayer.turn(by, fold.seq):
        entries = store.read(game, until=fold.seq)
        return replayer.run(by, fold.seq, text_of, fold, entries, about, hide)


def import_game(player: Player, data: bytes | str, by: Caller) -> Game:
    """An unranked game of the player's own, with the file's times. If unfinished, it goes on."""
    work = max(replayer.GUESSWORK, len(data) // 20)  # an exported move takes about 20 bytes
    spend_work("moves replayed", by, work)
    with replayer.turn(by, work):
        entries, fold, about = replayer.run(by, work, log_in, data, timezone.now())
        variant, seed, number, name = about
        require_room(fold.play.moves)
        spend_work("moves stored", by, len(entries))
        spend_storage(by, len(entries))
        if not is_shipped(variant):
            variant = adopt(player, by, variant, replayer.run(by, work, variant_id_in, data))
            entries, fold = replayer.run(by, work, as_a_game_of, variant, entries)
        proven = pools.find(variant, seed) if seed else None
        deal = {"seed": seed, "seed_given": True, "number": number, "deal": proven}
        credit = {"kind": Game.Kind.IMPORT, "played_by": name.strip()[:LONGEST_CREDIT]}
        return store_game(player, entries, fold, **credit, **deal)
