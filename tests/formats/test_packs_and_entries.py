import pytest

from solitaire.engine import VARIANTS, BadLayout, IllegalMove, deal
from solitaire.engine.deals import numbered_deal, shuffle
from solitaire.formats import BadFile, read_board, read_game, write_board
from solitaire.formats.variant_detection import fits
from tests.support.shared import shared_text
from tests.support.tables import FAMILY_HEADS

FREECELL = VARIANTS["freecell"]
MOVES = "83 2a 21 12v2 8b"


@pytest.mark.parametrize("separator", [" ", ", ", "", "\n"])
def test_a_pack_is_dealt_as_its_game_deals_it(separator):
    for variant in VARIANTS.values() if separator == " " else FAMILY_HEADS:
        assert read_board(variant, separator.join(shuffle(variant, "7"))) == deal(variant, "7")


def test_a_pack_is_a_deal_in_a_file_and_in_a_preview():
    pack = " ".join(shuffle(FREECELL, "ms617"))
    assert read_game(f"Variant: freecell\n{pack}\n{MOVES}").opening == deal(FREECELL, "ms617")
    assert [fit.way for fit in fits(pack, FREECELL)] == ["pack"]


def test_a_pack_that_is_not_whole_is_refused_with_its_cards():
    with pytest.raises(BadLayout, match=r"Line 1: .*missing: 4H"):
        read_board(FREECELL, " ".join(shuffle(FREECELL, "ms617")[:-1]))


@pytest.mark.parametrize("variant", ["", "Variant: freecell\n"])
@pytest.mark.parametrize("heading", ["#617 Ada L", "#617 - Ada L", "Game #617 by Ada L"])
def test_a_heading_gives_the_deal_and_the_player(variant, heading):
    file = read_game(f"{variant}{heading}\n{MOVES}")
    assert (file.opening, file.player) == (numbered_deal(FREECELL, 617), "Ada L")
    assert len(file.moves) == 5


@pytest.mark.parametrize("deal_", ["Seed: 4\n", write_board(deal(FREECELL, "4")).replace(": ", "")])
def test_it_is_only_a_comment_in_a_file_that_gives_its_deal(deal_):
    assert read_game(f"Variant: freecell\n#617 Ada\n{deal_}").opening == deal(FREECELL, "4")


def test_a_number_that_is_given_as_a_seed_is_pointed_out():
    with pytest.raises(BadFile, match=r"Line 2: 617 looks like a deal's number.*Number: 617"):
        read_game(f"Variant: freecell\nSeed: 617\n{MOVES}")
    with pytest.raises(IllegalMove):
        read_game("Variant: freecell\nSeed: 617\nah")


def test_the_shared_cases():
    clean = read_board(FREECELL, shared_text("cases/freecell-617-clean.txt"))
    assert read_board(FREECELL, shared_text("cases/freecell-617-pack.txt")) == clean
    entry = read_game(shared_text("cases/freecell-617-entry.txt"))
    assert (entry.opening, entry.play().status, len(entry.moves)) == (clean, "won", 99)
