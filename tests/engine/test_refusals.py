import re
from pathlib import Path

import pytest

from tests.support.tables import refusal, table


@pytest.mark.parametrize(
    ("game", "piles", "move", "reason"),
    [
        ("usk", "9H/TD", "t1-t2", "9H cannot go on TD: colours must alternate"),
        ("russian", "9H/TD", "t1-t2", "9H cannot go on TD: suits must match"),
        ("usk", "8H/TS", "t1-t2", "8H cannot go on TS: it must be one rank lower"),
        ("lasker", "KH/AH", "t1-t2", "KH cannot go on AH: a King does not go on an Ace"),
        (
            "lasker-classic",
            "8H/TH",
            "t1-t2",
            "8H cannot go on TH: it must be one rank higher or lower",
        ),
        ("usk", "8H", "t1-t2", "8H cannot fill an empty pile: only a King can"),
        ("lasker", "KH", "t1-t2", "KH cannot fill an empty pile: it stays empty"),
        ("lasker", "8H 7H/9H", "t1-t2x2", "Only one card moves at a time"),
        ("usk", "8H 7H/9S", "t1-t2x2", "8H and the cards on it are not a proper run"),
        ("usk", "8H", "t1-t2x2", "t1 does not hold 2 cards"),
        ("usk", "8H", "t2-t1", "t2 is empty"),
        ("usk", "8H", "t1-t1", "Cards must move to another pile"),
        ("usk", "8H", "t1-c1", "Usk has no pile c1"),
        ("usk", "8H", "f1-t1", "Cards never come back from a foundation"),
        ("usk", "2S AH", "t1-fx2", "Cards go to a foundation one at a time"),
        (
            "usk",
            "8H",
            "t1-f",
            "8H cannot go to a foundation yet: they build up in suit from the Ace",
        ),
        ("klondike", "8H", "f1-f", "A card can leave a foundation only for the tableau"),
        ("klondike", "8H", "t1-w", "Cards cannot be moved to the waste"),
        ("klondike", "8H", "redeal", "The waste is empty"),
        (
            "freecell",
            "9H 8S 7H 6S 5H 4S/TS/KC/KD/KH/KS/QC/QD",
            "t1-t2x6",
            "The free cells and empty piles can carry only 5 of those 6 cards",
        ),
    ],
)
def test_a_refusal_names_its_rule(game, piles, move, reason):
    tableau = {f"t{n}": cards for n, cards in enumerate(piles.split("/"), start=1)}
    assert refusal(table(game, **tableau), move) == reason


def test_the_docs_list_every_reason_and_no_other():
    root = Path(__file__).parents[2]
    sources = (path for top in ("solitaire", "leaderboard") for path in (root / top).rglob("*.py"))
    codes = {
        code for path in sources for code in re.findall(r'Reason\(\s*"(\w+)"', path.read_text())
    }
    table = (
        (root / "docs/api.md").read_text().split("| what is wrong | `reason` |")[1].split("\n\n")[0]
    )
    assert set(re.findall(r"`(\w+)`", table)) - {"open_move"} == codes
