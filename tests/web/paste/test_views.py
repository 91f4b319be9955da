from urllib.parse import urlencode

import pytest

from solitaire.engine import VARIANTS, deal
from solitaire.formats import write_board
from tests.support.games import WIN, almost_won
from tests.support.site import MARKUP

YUKON = write_board(deal(VARIANTS["yukon"], "1"))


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


def test_no_page_says_that_the_importer_played_a_game(read, ada, ben):
    game = ada.move(almost_won(ada), *WIN)
    copy = ben.post("/games/import", ada.request("GET", f"/games/{game['id']}/export").content)
    path = f"/games/{copy['id']}"
    for page in path, f"{path}/challenge", f"/compare?a={copy['id']}&b={game['id']}":
        text = read(page).text
        assert "ada (imported)" in text, page
        assert "ben" not in text.split(), page
    assert "Won in" not in read("/players/ben").text
