import re
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from solitaire.engine import (
    RESIGN,
    VARIANTS,
    BadLayout,
    BadNotation,
    IllegalMove,
    deal,
    parse_moves,
)
from solitaire.engine.cards import is_face_down
from solitaire.formats import BadFile, GameFile, read_game, write_board, write_game
from tests.support.tables import FAMILY_HEADS, wander

USK, FREECELL = VARIANTS["usk"], VARIANTS["freecell"]
GAME = GameFile(
    USK,
    deal(USK, "4"),
    parse_moves(["t2-t4", "undo", "t7-t8", "resign"]),
    seed="4",
    player="guest-412",
    started_at=datetime(2026, 3, 31, 18, 30, 0, 250_000, tzinfo=UTC),
    times=[1.5, 2, 10, 61.125],
)
TEXT = write_game(GAME)


def random_game(variant):
    moves = [move for move, _ in wander(variant, 5, 60, undos=0.1)]
    return GameFile(variant, deal(variant, "5"), moves, seed="5")


def test_a_game_of_each_family_round_trips_with_its_seed_and_undos():
    for variant in FAMILY_HEADS:
        game = random_game(variant)
        assert read_game(write_game(game)) == game


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"seed": None, "player": None, "started_at": None, "times": None},
        {"moves": [], "times": [], "expired": True},
        {"moves": [RESIGN], "times": [0], "undo": False, "assisted": True},
        {"player": 'a "b" \\ # [c]\n[Seed "5"]\u2028é\x1b'},
    ],
)
def test_every_field_round_trips(changes):
    game = replace(GAME, **changes)
    assert read_game(write_game(game)) == game


def test_a_clock_that_stepped_back_still_gives_a_readable_file():
    assert read_game(write_game(replace(GAME, times=[-1, 5, 4, 6]))).times == (0, 5, 5, 6)


@pytest.mark.parametrize(
    "spell",
    [
        str.upper,
        str.lower,
        str.rstrip,
        lambda text: f"\n\n# my game\n{text}\n\n",
        lambda text: text.replace("\n", "  # a note\r\n").encode("utf-16"),
        lambda text: re.sub('"(.*)"', r"“\1”", text),
        lambda text: re.sub(r'\[(\w+) "(.*)"\]', r"\1: \2", text),
        lambda text: text.replace('"', ""),
        lambda text: text.replace("Moves:\n", ""),
        lambda text: text.replace("Moves:\n", "Moves: "),
        lambda text: text.replace("\n: ", "\n").replace("\n\n", "\n").replace("Moves:\n", ""),
        lambda text: text.replace("resigned", "lost"),
    ],
)
def test_every_spelling_gives_the_same_game(spell):
    assert replace(read_game(spell(TEXT)), player=GAME.player) == GAME


@pytest.mark.parametrize(
    "text",
    [
        "Variant: FreeCell\nSeed: ms617\n3c 4d",
        '[variant "Free Cell"]\n[seed "MS617"]\n\n1. t3-c3\n2. t4-c4\n',
        f"Variant: freecell\n{write_board(deal(FREECELL, 'ms617')).replace(': ', '')}3c 4d",
    ],
)
def test_a_typed_file_needs_only_a_variant_a_deal_and_moves(text):
    game = read_game(text)
    assert game.opening == deal(FREECELL, "ms617")
    assert list(game.moves) == parse_moves(["t3-c3", "t4-c4"])


def test_a_variant_may_go_by_its_name():
    assert read_game("Variant: Queen Victoria\nSeed: 1").variant.id == "queen-victoria"


def test_a_move_that_is_put_in_takes_the_time_of_the_one_before():
    game = read_game("Variant: freecell\nSeed: ms1\n6a {1} 6b {2.5} 6b {4}")
    assert " ".join(map(str, game.moves)) == "t6-c1 t6-c2 t6-f t6-f c2-f t6-c2"
    assert game.times == (1, 2.5, 2.5, 2.5, 2.5, 4)


def test_a_hidden_file_has_no_seed_and_no_face_down_card():
    for variant in VARIANTS.values():
        game = GameFile(variant, deal(variant, "5"), [], seed="top-secret")
        text = write_game(game, hide=True)
        in_view = [card for pile in game.opening.piles for card in pile if not is_face_down(card)]
        shown = re.findall(r"\b[2-9ATJQK][CDHS]\b", text)
        shown += [rank + suit for suit, rank in re.findall(r"\b([CDHS])-([2-9ATJQK])", text)]
        assert "secret" not in text
        assert sorted(shown) == sorted(in_view), variant
        with pytest.raises(BadFile, match="exported while it was going on or sealed"):
            read_game(text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\n # nothing\n", "The file is empty"),
        ("Seed: 4", "The file does not say which game it is"),
        ("Variant: usk\nt2-t4", "The file has no deal"),
        ("Variant: chess", "Line 1: 'chess' is not one of the variants"),
        ('[Clock "x"]\n[Version "3"]\n???', "Line 2: this file is in a newer format, version 3"),
        ('[Version "one"]', "Line 1: 'one' is not a version"),
        (TEXT.replace("Player", "Playre"), "Line 4: 'Playre' is not one of the tags"),
        (TEXT.replace('"usk"]', '"usk"'), "Line 2: '[Variant \"usk\"' is not a tag"),
        (TEXT.replace("guest", r"\u0000"), "Line 4: '[Player"),
        (TEXT.replace("guest", r"\ud800"), "Line 4: '[Player"),
        (TEXT + TEXT, "Line 21: Version is given twice, and a file holds one game"),
        (TEXT.replace('"4"', '"5"'), "Line 3: the seed '5' deals another board"),
        (
            TEXT.replace("2026-03-31", "03/04/2026"),
            "Line 5: '03/04/2026T18:30:00.250000Z' is not a date",
        ),
        (TEXT.replace("2026", "9999"), "Line 5: '9999-03-31T18:30:00.250000Z' is not a date"),
        ("Undo: maybe\n" + TEXT, "Line 1: Undo is yes or no, not 'maybe'"),
        (TEXT.replace("resigned", "1-0"), "Line 6: '1-0' is not one of the results"),
        (
            TEXT.replace("resigned", "won"),
            "Line 6: the result is given as won, but the moves leave the game resigned",
        ),
        (TEXT.replace("resigned", "expired"), "Line 6: the result is given as expired"),
        (
            TEXT.partition("4. resign")[0],
            "Line 6: the result is given as resigned, but the moves leave the game unfinished",
        ),
        (TEXT.replace(" {2}", ""), "Line 20, move 2 (undo) has no time"),
        (TEXT.replace("{2}", "{1}"), "Line 20, move 2 (undo) is earlier than the move before"),
    ],
    ids=lambda value: value[:40],
)
def test_a_bad_file_is_refused_with_its_line_and_cause(text, message):
    with pytest.raises(BadFile) as caught:
        read_game(text)
    assert str(caught.value).startswith(message)


@pytest.mark.parametrize(
    ("text", "error", "index", "message"),
    [
        (
            TEXT.replace("t7-t8", "t7-r1"),
            IllegalMove,
            2,
            "Line 20, move 3 (t7-r1): Usk has no pile r1",
        ),
        (TEXT + "t2-t4 {70}", IllegalMove, 4, "Line 21, move 5 (t2-t4): This game is over"),
        ("Undo: off\n" + TEXT, IllegalMove, 1, "Line 21, move 2 (undo): Undo is off"),
        (TEXT.replace("t7-t8", "t7"), BadNotation, 2, "Line 20, move 3: 't7' is not a move"),
        (TEXT.replace("4H", "4X"), BadLayout, None, "Line 9: '4X' is not a card"),
    ],
    ids=["illegal", "after the end", "undo off", "notation", "board"],
)
def test_bad_moves_and_boards_keep_the_engines_errors(text, error, index, message):
    with pytest.raises(error) as caught:
        read_game(text)
    assert str(caught.value).startswith(message)
    assert caught.value.index == index
