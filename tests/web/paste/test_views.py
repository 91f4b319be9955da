import re
from urllib.parse import urlencode

import pytest

from solitaire.engine import VARIANTS, deal
from solitaire.engine.deals import shuffle
from solitaire.formats import write_board
from tests.support.games import WIN, almost_won
from tests.support.site import MARKUP

YUKON = write_board(deal(VARIANTS["yukon"], "1"))
LAST_PASS = "Redeals: 0\n" + write_board(deal(VARIANTS["pyramid"], "1"))


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ({"text": "#617"}, "FreeCell #617 Play FreeCell"),
        ({"text": YUKON}, "Play Ukrainian Classic Play Yukon Play Russian It could also be"),
        ({"text": YUKON, "variant": "russian"}, "Your board Play Russian"),
        ({"text": YUKON, "variant": "chess"}, "Choose a game from the list"),
        ({"text": "0"}, "numbered from 1 to 8,589,934,591"),
        ({"text": MARKUP}, MARKUP),
        ({"text": "AS\0"}, "Null characters"),
        ({"text": "AS " * 2000}, "at most 4,000 characters"),
        ({"text": f'[Variant "yukon"]\n{YUKON}'}, "looks like a whole game"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_whatever_is_pasted_gets_an_answer(read, query, words):
    page = read(f"/paste?{urlencode({'variant': ''} | query)}")
    assert words in page.text
    assert MARKUP not in page.html


def test_a_pack_that_fits_a_hundred_games_is_offered_as_three_well_known_ones(read):
    page = read(f"/paste?{urlencode({'text': ' '.join(shuffle(VARIANTS['usk'], '1'))})}")
    assert re.findall(r'name="variant" value="(.+?)">Play', page.html) == [
        "freecell",
        "klondike",
        "pyramid",
    ]


def test_the_preview_keeps_a_boards_redeals_and_says_what_it_assumed(read):
    page = read(f"/paste?{urlencode({'text': LAST_PASS})}")
    assert 'name="layout" value="Redeals: 0' in page.html
    board = write_board(deal(VARIANTS["black-hole"], "1")).partition("\n")[2]
    assert "AS is not on the board" in read(f"/paste?{urlencode({'text': board})}").text


def test_no_page_says_that_the_importer_played_a_game(read, ada, ben):
    game = ada.move(almost_won(ada), *WIN)
    copy = ben.post("/games/import", ada.request("GET", f"/games/{game['id']}/export").content)
    path = f"/games/{copy['id']}"
    for page in path, f"{path}/challenge", f"/compare?a={copy['id']}&b={game['id']}":
        text = read(page).text
        assert "ada (imported)" in text, page
        assert "ben" not in text.split(), page
    assert "Won in" not in read("/players/ben").text
