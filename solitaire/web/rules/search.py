"""Finding a game by any of its names. `game-picker.js` matches the same spellings likewise."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache

from django.conf import settings
from django.utils import translation

from solitaire.engine import VARIANTS, Variant

_DIGITS = {
    "one": "1",
    "two": "2",
    "three": "3",
    "threes": "3",
    "four": "4",
    "eight": "8",
    "ten": "10",
    "thirteen": "13",
    "thirteens": "13s",
    "fourteen": "14",
    "forty": "40",
}
_OF_ANY_GAME = (
    "solitaire",
    "patience",
    "пасьянс",
    "solitar",
    "reussite",
    "solitario",
    "paciencia",
    "ソリティア",
)


@lru_cache(512)
def spellings(variant: Variant) -> tuple[str, ...]:
    """Its names in every language, in bare letters, with their numbers as words and as digits."""
    ids = [variant.id] if variant.id in VARIANTS else []  # an invented game's id is no name
    names = [_words(name) for name in (*_names(variant), *ids)]
    with_digits = [[_DIGITS.get(word, word) for word in name] for name in names]
    return tuple(dict.fromkeys(map("".join, names + with_digits)))


def search(text: str, variants: Iterable[Variant]) -> list[Variant]:
    """The best match first. A rule set is left out where its game is found, unless it is named."""
    words = _words(text)
    whole = "".join(words)
    telling = [word for word in words if word not in _OF_ANY_GAME] or words
    found = [
        variant
        for variant in variants
        if any(all(word in name for word in telling) for name in spellings(variant))
    ]
    ids = {variant.id for variant in found}

    def distance(variant: Variant) -> tuple[bool, bool]:
        names = spellings(variant)
        return whole not in names, not any(name.startswith("".join(telling)) for name in names)

    shown = (each for each in found if each.rule_set_of not in ids or whole in spellings(each))
    return sorted(shown, key=distance)


def near_misses(text: str, variants: Iterable[Variant]) -> list[Variant]:
    """The games of which it may be a misspelling."""
    by_name = {name: variant for variant in variants for name in spellings(variant)}
    close = get_close_matches("".join(_words(text)), by_name, cutoff=0.75)
    return list(dict.fromkeys(by_name[name] for name in close))


def _names(variant: Variant) -> list[str]:
    names: list[str] = []
    for language, _ in settings.LANGUAGES:
        with translation.override(language):
            names += map(str, (variant.local_name, *variant.local_aliases))
    return names


def _words(text: str) -> list[str]:
    bare = re.sub(
        "['\u2018\u2019\u0300-\u036f\u3099\u309a]", "", unicodedata.normalize("NFKD", text.lower())
    )
    return re.findall(r"[^\W_]+", bare)
