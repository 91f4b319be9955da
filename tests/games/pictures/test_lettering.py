import pytest

from games.pictures.painting import can_write


@pytest.mark.parametrize("text", ["Friday night", "Jürgen", "Кубок Ґалаґана", "山田さくら"])
def test_the_font_has_the_sites_languages(text):
    assert can_write(text)


@pytest.mark.parametrize("text", ["كأس", "Cup 🏆", "two\nlines"])
def test_what_the_font_lacks_is_known(text):
    assert not can_write(text)
