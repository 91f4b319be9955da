"""Files that version 1 wrote. They must stay readable for good: never edit or remove one."""

from pathlib import Path

import pytest

from solitaire.formats import read_game, write_game

FILES = Path(__file__).parent / "version-1"

# The ending, the moves made, the cards cleared, and those still face down.
OUTCOMES = {
    "ukrainian": ("resigned", 20, 0, 14),
    "ukrainian-wrap": ("expired", 24, 0, 12),
    "ukrainian-classic": (None, 24, 0, 12),
    "usk": ("resigned", 24, 6, 0),
    "usk-relaxed": ("expired", 24, 9, 0),
    "yukonic-plague": (None, 24, 3, 5),
    "yukonic-plague-classic": ("resigned", 24, 4, 5),
    "queen-victoria": ("expired", 24, 7, 0),
    "queen-victoria-relaxed": (None, 24, 7, 0),
    "queen-victoria-classic": ("resigned", 24, 9, 0),
    "lasker": ("stuck", 6, 2, 0),
    "lasker-classic": (None, 24, 4, 0),
    "freecell": ("won", 103, 52, 0),
    "klondike": ("expired", 24, 6, 15),
    "klondike-3": (None, 24, 3, 13),
    "spider": ("resigned", 24, 0, 35),
    "spider-2": ("expired", 24, 0, 35),
    "spider-1": (None, 24, 0, 31),
    "yukon": ("resigned", 24, 7, 15),
    "russian": ("expired", 24, 5, 14),
}
released = pytest.mark.parametrize("variant_id", OUTCOMES)


@released
def test_an_old_file_plays_out_as_it_did(variant_id):
    file = read_game((FILES / f"{variant_id}.txt").read_bytes())
    play = file.play()
    assert file.variant.id == variant_id
    assert (play.ending, play.moves, play.position.cleared, play.position.hidden) == OUTCOMES[
        variant_id
    ]


@released
def test_it_is_written_again_to_the_letter(variant_id):
    text = (FILES / f"{variant_id}.txt").read_text()
    assert write_game(read_game(text)) == text
