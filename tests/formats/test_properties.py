"""Whatever the text, a reader gives a sound result or a short refusal."""

import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solitaire.engine import VARIANTS, Move, RuleError, deal, from_layout
from solitaire.formats import (
    GameFile,
    read_board,
    read_game,
    read_line,
    read_moves,
    write_board,
    write_game,
)
from tests.support.tables import seeded, somewhere, wander

FREECELL = VARIANTS["freecell"]
FILES = [path.read_text() for path in sorted(Path(__file__).parent.glob("version-1/*.txt"))]
SCRAPS = [
    *'\n\r\t :,#[]{}"\\<>-–.019ahv♥\0\ud800',
    *["AS", "10h", "<KD>", "H-6", "C-0", "3a", "12v3", "t1-t2", "undo", "resign", "{1}", "1."],
    *[
        "Founds:",
        "FC:",
        "Talon:",
        "Waste:",
        "Reserve:",
        "Moves:",
        "Move:",
        "Seed:",
        "-=-=-",
        "====",
    ],
]
READERS = {
    "board": lambda text: read_board(FREECELL, text),
    "moves": lambda text: read_line(deal(FREECELL, "ms1"), text),
    "game": lambda text: read_game(f"Variant: freecell\nSeed: ms1\n{text}"),
}

variants = st.sampled_from(list(VARIANTS.values()))
scraps = st.lists(st.sampled_from(SCRAPS), max_size=12).map("".join)
piles = st.sampled_from(["t1", "t10", "r1", "c4", "w"])
moves = st.builds(Move, piles, piles | st.just("f"), st.integers(1, 13)) | st.just(Move("deal"))


@st.composite
def damaged(draw, texts):
    text = draw(texts)
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(text)))
        text = text[:start] + draw(scraps) + text[start + draw(st.integers(0, 6)) :]
    return text


def attempt(read, *arguments):
    try:
        return read(*arguments)
    except RuleError as error:
        message = str(error)
    assert 10 < len(message) < 1000
    assert message.isprintable()
    return None


@pytest.mark.long
@seeded(300)
@given(variants, scraps | st.text() | st.binary())
def test_no_text_crashes_a_reader(variant, text):
    attempt(read_board, variant, text)
    attempt(read_line, deal(variant, "1"), text)
    attempt(read_game, text)


@pytest.mark.long
@seeded(400)
@given(damaged(st.sampled_from(FILES)))
def test_a_damaged_file_is_refused_or_is_a_legal_game(text):
    if game := attempt(read_game, text):
        assert read_game(write_game(game)).play().position == game.play().position


@pytest.mark.long
@seeded(300)
@given(variants, st.data())
def test_a_damaged_board_is_refused_or_holds_the_whole_pack(variant, data):
    text = data.draw(damaged(st.just(write_board(somewhere(variant, 3, 12)))))
    if position := attempt(read_board, variant, text):
        assert from_layout(variant, position.layout()) == position


@seeded(100)
@given(st.lists(moves), st.sampled_from([" ", ",", "\n", "\r\n", " # x\n", "\t"]), st.booleans())
def test_moves_are_read_back_however_they_are_listed(line, separator, numbered):
    words = [f"{number}. {move}" if numbered else str(move) for number, move in enumerate(line, 1)]
    assert read_moves(separator.join(words)) == line


@seeded(100)
@given(variants, st.integers(), st.text(st.characters(min_codepoint=1, codec="utf-8")))
def test_any_game_round_trips_with_any_seed_or_name(variant, number, text):
    line = [move for move, _ in wander(variant, number, 25, undos=0.2)]
    played = GameFile(variant, deal(variant, str(number)), line, player=text)
    dealt = GameFile(variant, deal(variant, text), [], seed=text)
    assert [read_game(write_game(game)) for game in (played, dealt)] == [played, dealt]


def calls_made(read, text):
    calls = 0

    def count(*_):
        nonlocal calls
        calls += 1

    sys.setprofile(count)
    try:
        attempt(read, text)
    finally:
        sys.setprofile(None)
    return calls


@pytest.mark.parametrize("read", READERS.values(), ids=READERS)
@pytest.mark.parametrize(
    "unit", ["\n", ":\n", "AS ", "3a undo ", "t3-c1 {1} undo {1}\n", "[a b]\n"]
)
def test_twice_the_text_is_at_most_twice_the_work(read, unit):
    assert calls_made(read, unit * 80) < 2.1 * calls_made(read, unit * 40)


@pytest.mark.parametrize("read", READERS.values(), ids=READERS)
@pytest.mark.parametrize("start", ["", "[Seed ", "Date: ", "FC:", "-=-\n", "t1-f {"])
def test_the_longest_lines_are_refused(read, start):
    """A pattern that backtracked over one of these would take minutes."""
    for unit in (" ", "1", '"', "-=", "\\"):
        assert attempt(read, start + unit * (256 * 1024 // len(unit)) + "?") is None
