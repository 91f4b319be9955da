from solitaire.api.problems import NotFound
from solitaire.engine import Variant, find_variant


def named_variant(name: str) -> Variant:
    """The game that an address names."""
    if variant := find_variant(name):
        return variant
    raise NotFound("No game has that name")
