"""The games, in a JSON file for each family. A released row's rules never change."""

import json
from dataclasses import replace
from pathlib import Path

from solitaire.engine.compiler import compile_variant
from solitaire.engine.errors import BadDefinition
from solitaire.engine.variant import Variant

# In the order in which games are listed.
FILES = (
    "five-games",
    "freecell",
    "klondike",
    "spider",
    "yukon",
    "pyramid",
    "golf",
    "forty-thieves",
    "canfield",
    "gypsy",
    "king-albert",
    "beleaguered-castle",
    "bakers-dozen",
    "fan",
    "sir-tommy",
    "aces-up",
    "gaps",
)


def _load() -> dict[str, Variant]:
    variants = {}
    for name in FILES:
        for row in json.loads(Path(__file__).with_name(f"{name}.json").read_bytes()):
            try:
                variants[row["id"]] = replace(compile_variant(row), in_catalogue=True)
            except BadDefinition as error:
                error.add_note(f"in the row of {row['id']}, in {name}.json")
                raise
    return variants


VARIANTS = _load()


def find_variant(text: str) -> Variant | None:
    """The variant with this id or name, however it is capitalised or spaced."""
    return VARIANTS.get(text) or _BY_NAME.get(_letters(text))


def _letters(text: str) -> str:
    return "".join(letter for letter in text.lower() if letter not in " \t\r\n-–_,'’")


_BY_NAME = {
    _letters(name): variant
    for variant in VARIANTS.values()
    for name in (variant.id, variant.name, *variant.also_called)
}
