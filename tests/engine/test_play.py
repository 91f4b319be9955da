import pytest

from solitaire.engine import (
    RESIGN,
    UNDO,
    VARIANTS,
    GameOver,
    IllegalMove,
    Play,
    deal,
    parse_moves,
    replay,
)
from tests.support.tables import run, table, up_to

USK = deal(VARIANTS["usk"], "4")
ONE_MOVE_LEFT = table("yukon", t1="<5D> AS")


def played(position, moves, **options):
    return Play.start(position, **options).after_all(parse_moves(moves.split()))


@pytest.mark.parametrize(
    ("position", "move"),
    [
        (deal(VARIANTS["spider"], "1"), "deal"),
        (deal(VARIANTS["klondike-3"], "1"), "deal"),
        (deal(VARIANTS["usk-relaxed"], "1"), "redeal"),
        (table("klondike", w="2C 3C"), "redeal"),
        (ONE_MOVE_LEFT, "t1-f"),
        (table("ukrainian", t1=f"<5D> {run('H', 'K', '2')}", t2="<6D> AH"), "t2-t1"),
        (table("lasker", t1="5D"), "t1-f"),
    ],
    ids=["row", "draw", "redeal", "waste", "turned card", "removed run", "base rank"],
)
def test_undo_restores_the_position_exactly(position, move):
    assert played(position, move).position != position
    assert played(position, f"{move} undo").position == position
    assert played(position, f"{move} undo {move}").position == played(position, move).position


def test_moves_count_every_undo_but_no_effect_and_no_resignation():
    assert played(ONE_MOVE_LEFT, "t1-f undo t1-f resign").moves == 3


def test_the_best_that_was_reached_survives_an_undo():
    play = played(ONE_MOVE_LEFT, "t1-f undo")
    assert (play.position.cleared, play.most_cleared, play.most_revealed) == (0, 1, 1)


def test_the_line_leaves_out_what_was_undone():
    assert played(USK, "t2-t4 undo t3-t4 t7-t8").line() == parse_moves(["t3-t4", "t7-t8"])


def test_undo_needs_a_move_and_a_game_that_allows_it():
    assert [played(USK, moves).can_undo for moves in ("", "t2-t4", "t2-t4 resign")] == [
        False,
        True,
        False,
    ]
    with pytest.raises(IllegalMove, match="no move to undo"):
        played(USK, "undo")
    with pytest.raises(IllegalMove, match="Undo is off"):
        played(USK, "t2-t4 undo", undo=False)


def test_being_stuck_loses_only_when_undo_is_off():
    assert played(ONE_MOVE_LEFT, "t1-f").status == "active"
    play = played(ONE_MOVE_LEFT, "t1-f", undo=False)
    assert (play.status, play.ending) == ("lost", "stuck")


def test_resigning_or_running_out_of_time_loses():
    assert (played(USK, "resign").status, played(USK, "").expired().status) == ("lost", "lost")
    assert played(USK, "resign").expired().ending == "resigned"


@pytest.mark.parametrize("command", [UNDO, RESIGN])
def test_a_won_game_takes_nothing_more(command):
    home = {"f1": up_to("KC"), "f2": up_to("KD"), "f3": up_to("KH"), "f4": up_to("QS")}
    play = played(table("usk", t1="KS", **home), "t1-f")
    assert play.status == play.expired().status == "won"
    with pytest.raises(GameOver, match="it was won"):
        play.after(command)


def test_an_error_in_a_list_says_which_move_it_was():
    with pytest.raises(GameOver) as over:
        played(USK, "t2-t4 resign undo")
    with pytest.raises(IllegalMove, match="undo is a command") as illegal:
        replay(USK, parse_moves(["t2-t4", "undo"]))
    assert (over.value.index, illegal.value.index) == (2, 1)
