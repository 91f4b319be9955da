import pytest

from solitaire.engine import VARIANTS, BadLayout, BadNotation
from solitaire.formats import BadFile, decode, read_board, read_game, read_moves

TEXT = "Player: Zoë\nt1–t2\n"


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_every_way_to_save_a_text_gives_that_text(encoding, newline):
    assert decode(TEXT.replace("\n", newline).encode(encoding)) == TEXT


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize("seed", ["€5", "ÉÈ", "José", "O’Neil", "àéîõü"])
@pytest.mark.parametrize("end", ["", "\n", "\r\n\x1a"])
def test_a_short_file_keeps_its_seed(encoding, seed, end):
    assert read_game(f"Variant: usk\nSeed: {seed}{end}".encode(encoding)).seed == seed


@pytest.mark.parametrize("text", ["3a", "T♥ 9♠", "aДb", "t1–t2"])
def test_utf_8_is_never_taken_for_another_encoding(text):
    assert decode(text.encode()) == text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_an_accent_at_the_end_of_a_long_file_is_read(encoding):
    text = "t1-t2 undo\n" * 50_000 + "# Zoë\n"
    assert decode(text.encode(encoding)) == text


def test_a_pasted_text_loses_its_mark_and_carriage_returns():
    assert decode("\ufeffa\r\nb") == "a\nb"


def test_a_file_cut_in_the_middle_of_a_character_is_refused():
    with pytest.raises(BadFile, match="not UTF-16 text"):
        decode(TEXT.encode("utf-16")[:-1])


@pytest.mark.parametrize(
    ("read", "error"),
    [
        (read_game, BadFile),
        (read_moves, BadNotation),
        (lambda data: read_board(VARIANTS["usk"], data), BadLayout),
    ],
)
def test_each_reader_refuses_a_picture_with_its_own_error(read, error):
    with pytest.raises(error, match="save it as plain text"):
        read(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
