"""The card art, which pages and pictures share."""

from functools import cache

from django.template.loader import render_to_string

from solitaire.engine.cards import DECK

_LEFT, _MIDDLE, _RIGHT = 27, 50, 73


def _pairs(*rows: int) -> list[tuple[int, int]]:
    return [(x, y) for y in rows for x in (_LEFT, _RIGHT)]


def _singles(*rows: int) -> list[tuple[int, int]]:
    return [(_MIDDLE, y) for y in rows]


# For each rank, the size of a pip and the centre of each, in a picture 100 wide and 104 high.
_PIPS = {
    "A": (56, _singles(44)),
    "2": (26, _singles(22, 72)),
    "3": (26, _singles(16, 48, 80)),
    "4": (24, _pairs(20, 76)),
    "5": (24, _pairs(18, 78) + _singles(48)),
    "6": (24, _pairs(16, 48, 80)),
    "7": (22, _pairs(16, 48, 80) + _singles(32)),
    "8": (22, _pairs(16, 48, 80) + _singles(32, 64)),
    "9": (20, _pairs(14, 37, 60, 83) + _singles(48)),
    "T": (20, _pairs(14, 37, 60, 83) + _singles(25, 71)),
    **dict.fromkeys("JQK", (16, _singles(83))),
}


@cache
def drawings(**letters: str) -> str:
    """An SVG of symbols: `rank-T`, `suit-H` and `art-TH`. A page may add local letters, by rank."""
    faces = []
    for name in DECK:
        size, centres = _PIPS[name[0]]
        faces.append((name, [(x - size // 2, y - size // 2, size) for x, y in centres]))
    return render_to_string("games/card_art.html", {"faces": faces, "letters": letters})
