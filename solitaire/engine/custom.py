"""Games that are not shipped: made from anyone's rules, and known by those and not by an id."""

import copyreg
import json
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import lru_cache
from weakref import WeakValueDictionary

from .cards import SUITS
from .catalogue import VARIANTS
from .compiler import CATALOGUE_LABELS, compile_variant
from .contradictions import GATHERED_FACE_UP
from .definition import Definition, FoundationFields
from .errors import BadDefinition
from .sentences import Sentence
from .variant import CUSTOM_NAME, Look, Variant

CUSTOM_ID = "custom"


def custom_variant(definition: object, *, id: str = CUSTOM_ID, name: str = CUSTOM_NAME) -> Variant:
    """The game that these rule fields describe. Raises BadDefinition, with the field and the cause.

    >>> custom_variant({"tableau": [13, 13, 13, 13], "cells": 2}).cell_piles
    ('c1', 'c2')
    """
    if not isinstance(definition, Mapping):
        raise BadDefinition("definition", Sentence("The rules must be an object of named fields."))
    for label in CATALOGUE_LABELS:
        if label in definition:
            raise BadDefinition(label, Sentence("No rule has that name."))
    if id in VARIANTS:  # or it would be given that game's proven deals, grades and survey
        raise BadDefinition("id", Sentence("That id belongs to a game in the catalogue."))
    checked = compile_variant({**definition, "id": id, "name": name})
    if checked.definition.redeals and checked.deals_face_down:
        # A redeal would mix seen cards with unseen ones, which fair players cannot keep apart.
        raise BadDefinition("redeals", GATHERED_FACE_UP)
    return _from_row(json.dumps({**definition_of(checked), "id": id, "name": name}))


def definition_of(variant: Variant) -> dict[str, object]:
    """What `custom_variant` needs to make a game that plays, looks and scores like this one."""
    look = {} if variant.look is Look.COLUMNS else {"arrangement": variant.look.value}
    scoring = {"scoring": variant.scoring.name} if variant.scoring else {}
    return {**variant.fields, **look, **scoring}


def is_shipped(variant: Variant) -> bool:
    return VARIANTS.get(variant.id) is variant


def same_rules(variant: Variant) -> Variant | None:
    """The shipped game that is played just like this one, whatever its score, look or seeds."""
    if is_shipped(variant):
        return variant
    rules = _plain(variant.definition)
    alike = (each for each in VARIANTS.values() if _plain(each.definition) == rules)
    return min(
        alike, key=lambda each: type(each.scoring) is not type(variant.scoring), default=None
    )


def _plain(game: Definition) -> Definition:
    """With one spelling for whatever can be written in several ways."""
    homes = game.foundations or [FoundationFields(suit=suit) for suit in SUITS * game.decks]
    first = game.starts_home
    return replace(
        game,
        face_down=game.face_down if any(game.face_down) else (),
        starts_home=first if isinstance(first, str) else tuple(sorted(first)),
        foundations=tuple(
            {"from": "A", "cards": 13, **each, "step": each.get("step", 1) % 13} for each in homes
        ),
        microsoft_deals=False,
    )


# Positions are equal only if they share a variant, so one that is still in use is never made again.
_in_use: WeakValueDictionary[str, Variant] = WeakValueDictionary()


@lru_cache(maxsize=128)
def _from_row(row: str) -> Variant:
    return _in_use.get(row) or _in_use.setdefault(row, compile_variant(json.loads(row)))


def _from_id(id: str) -> Variant:
    return VARIANTS[id]


def _pickled(variant: Variant) -> tuple[Callable[[str], Variant], tuple[str]]:
    if is_shipped(variant):
        return _from_id, (variant.id,)
    return _from_row, (json.dumps(variant.row),)


# Positions travel to and from child processes. Left alone, pickle would copy their variant.
copyreg.pickle(Variant, _pickled)
