from io import BytesIO

import pytest
from PIL import Image

from games.pictures.art import drawings
from games.pictures.painting import can_write, still
from games.pictures.stills import scene_of
from solitaire.engine import custom_variant, deal


@pytest.mark.parametrize("text", ["Friday night", "Jürgen", "Кубок Ґалаґана", "山田さくら"])
def test_the_font_has_the_sites_languages(text):
    assert can_write(text)


@pytest.mark.parametrize("text", ["كأس", "Cup 🏆", "two\nlines"])
def test_what_the_font_lacks_is_known(text):
    assert not can_write(text)


def picture(name):
    variant = custom_variant({"tableau": [26, 26]}, name=name)
    return Image.open(BytesIO(still(drawings(), scene_of(variant, deal(variant, "1"), 0))))


def test_a_games_name_that_cannot_be_written_is_replaced():
    assert picture("كأس").tobytes() == picture("An invented game").tobytes()


def test_a_long_name_stops_short_of_the_move():
    corner = (1075, 580, 1200, 630)
    long, short = (picture(name).crop(corner).convert("RGB") for name in ("山" * 60, "Golf"))
    assert long.tobytes() == short.tobytes()
