"""Holding each invention to the engine, and to the rules that its games' logs carry."""

from collections.abc import Iterator, Sequence

from games.log.audit import Fault, Replayed
from games.log.folds import Fold
from games.log.models import Game
from games.variants.lookup import variant_of
from games.variants.models import Invention, is_invented
from solitaire.engine import BadDefinition, definition_of


def game_faults(replays: Sequence[Replayed]) -> Iterator[Fault]:
    for game, _, fold in replays:
        if is_invented(game.variant):
            yield from _faults_of(game, fold)


def _faults_of(game: Game, fold: Fold) -> Iterator[Fault]:
    try:
        agree = definition_of(variant_of(game.variant)) == definition_of(fold.play.opening.variant)
    except (KeyError, BadDefinition):
        agree = False
    if not agree:
        yield Fault(game, f"Game {game.id}: the rules in its log are not those of {game.variant}")


def faults() -> Iterator[str]:
    for invention in Invention.objects.iterator():
        try:
            _ = invention.variant
        except BadDefinition as error:
            yield f"The rules of {invention.id} are refused: {error}"
