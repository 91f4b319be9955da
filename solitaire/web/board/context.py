"""What the pages that show a board are told of a game and of its variant."""

from dataclasses import asdict
from typing import Any

from games.log import store
from games.models import Game
from games.play.challenges import starts_midway
from games.play.documents import credited_name, game_document, timed_from
from games.variants.lookup import local_name, variant_of
from solitaire.engine import Variant
from solitaire.engine.places import arrangements

from .ways import ways_of

UNTIMED = (Game.Kind.SOLUTION, Game.Kind.SOLVER)  # their moves were all stored at once


def game_context(game: Game) -> dict[str, Any]:
    fold = store.load(game)
    duration = fold.time_since(timed_from(game, fold)).total_seconds()
    return {
        "game": game_document(game, fold) | {"player": credited_name(game)},
        "variant": variant_of(game.variant),
        "timed": game.kind not in UNTIMED and duration > 0,
        "duration": duration,
        "midway": starts_midway(game, fold.play.opening),
    }


def shape_of(variant: Variant) -> dict[str, Any]:
    """What the board needs in order to draw a variant. It is given no rules."""
    order, tables = "tswcrf", arrangements(variant)
    piles = tables[0].places
    suits = {pile: variant.clearing.suit_of(pile) for pile in variant.foundation_piles}
    return {
        "name": local_name(variant.id),
        "piles": sorted(piles, key=lambda pile: (order.index(pile[0]), int(pile[1:] or 0))),
        "arrangements": [asdict(table) for table in tables],
        "suits": {pile: suit for pile, suit in suits.items() if suit},
        "pack": len(variant.pack),
        "ways": ways_of(variant),
    }
