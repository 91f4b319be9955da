import pytest

from solitaire.engine import BadLayout, BadNotation, parse_card, parse_move, parse_moves


@pytest.mark.parametrize(
    "text",
    [
        "t3-t5",
        "t3-t5x4",
        "t10-f",
        "r1-t2",
        "w-t1",
        "c1-c2",
        "f2-t3",
        "t3-f2",
        "t22+t25",
        "r1+c1",
        "deal",
        "redeal",
        "undo",
        "resign",
    ],
)
def test_a_move_is_written_as_it_was_read(text):
    assert str(parse_move(text)) == text


@pytest.mark.parametrize(
    ("text", "clean"),
    [
        ("W+t3", "t3+w"),
        ("t10+t9", "t9+t10"),
        ("s+w", "w+s"),
        ("t3-t5x1", "t3-t5"),
        (" T3–T5×2\n", "t3-t5x2"),
        ("DEAL", "deal"),
    ],
)
def test_other_spellings_are_the_same_move(text, clean):
    assert parse_move(text) == parse_move(clean)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "t3",
        "t3-",
        "t0-t1",
        "t3-t5x0",
        "t3-t5x-1",
        "f-t3",
        "t3+f",
        "t3+t4x2",
        "t3-t5 t1-f",
        "t\u0663-f",
        "x" * 999,
    ],
)
def test_anything_else_is_bad_notation_with_a_short_message(text):
    with pytest.raises(BadNotation, match="is not a move") as caught:
        parse_moves(["deal", text])
    assert caught.value.index == 1
    assert len(str(caught.value)) < 120


@pytest.mark.parametrize("text", ["TH", "th", "10H", "10♥", "T♡", " t♥\ufe0f "])
def test_a_card_has_many_spellings(text):
    assert parse_card(text) == "TH"
    assert parse_card(f"<{text.strip()}>") == "<TH>"


@pytest.mark.parametrize("text", ["", "1H", "HT", "TX", "<TH", "<<TH>>", None, 10, ["TH"]])
def test_anything_else_is_not_a_card(text):
    with pytest.raises(BadLayout, match="is not a card"):
        parse_card(text)
