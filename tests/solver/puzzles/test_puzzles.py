from contextlib import suppress
from random import Random

import pytest

from solitaire.engine import VARIANTS, apply, from_layout, legal_moves, replay
from solitaire.engine.cards import count_face_down
from solitaire.solver import Budget, Verdict, cli, solve
from solitaire.solver.puzzles import shipped
from solitaire.solver.puzzles.random_endings import (
    random_ending,
    with_suits_changed,
    with_two_swapped,
)
from solitaire.solver.puzzles.shipped import shipped_puzzles
from tests.support.small_games import fewest_moves

GAMES = ["ukrainian", "usk", "yukonic-plague", "queen-victoria", "lasker", "freecell"]


def after_wrong_moves(puzzle):
    right = {line[0] for line in puzzle.wins}
    return [
        apply(puzzle.position, move) for move in legal_moves(puzzle.position) if move not in right
    ]


@pytest.mark.parametrize("id", GAMES)
def test_a_game_ships_thirty_different_puzzles_from_the_easiest_up(id):
    puzzles = shipped_puzzles(id)
    efforts = [puzzle.effort for puzzle in puzzles]
    assert len({puzzle.id for puzzle in puzzles}) == len(puzzles) >= 30
    assert efforts == sorted(efforts)
    assert efforts[-1] > 2 * efforts[0]


@pytest.mark.parametrize("id", GAMES)
def test_each_is_a_whole_open_position_that_one_or_two_moves_win(id):
    for puzzle in shipped_puzzles(id):
        assert from_layout(VARIANTS[id], puzzle.position.layout()) == puzzle.position
        assert not any(map(count_face_down, puzzle.position.piles))
        assert len({line[0] for line in puzzle.wins}) == len(puzzle.wins) in (1, 2)
        assert len(after_wrong_moves(puzzle)) >= 2
        assert all(replay(puzzle.position, line).won for line in puzzle.wins)


@pytest.mark.parametrize("id", GAMES)
def test_every_other_move_of_a_sample_is_proven_lost_again(id):
    for puzzle in Random(1).sample(shipped_puzzles(id), 6):
        for after in after_wrong_moves(puzzle):
            assert solve(after, Budget(positions=50_000)).verdict is Verdict.UNWINNABLE
            with suppress(OverflowError):  # and by the engine alone, where that is quick
                assert fewest_moves(after, limit=200) is None


@pytest.mark.parametrize("id", GAMES)
def test_composed_endings_are_positions_of_their_game(id):
    variant, random = VARIANTS[id], Random(1)
    for _ in range(20):
        ending = with_two_swapped(random_ending(variant, random), random)
        changed = with_suits_changed(ending, random)
        assert from_layout(variant, changed.layout()).piles == changed.piles
        assert len(legal_moves(changed)) == len(legal_moves(ending))


def test_the_command_writes_the_same_proven_puzzles_each_time(tmp_path, monkeypatch, request):
    monkeypatch.setattr(shipped, "FOLDER", tmp_path)
    request.addfinalizer(shipped_puzzles.cache_clear)
    written = set()
    for _ in range(2):
        assert cli.main(["puzzles", "lasker", "--count", "2"]) == 0
        written.add((tmp_path / "lasker.txt").read_text())
    assert len(written) == 1
    assert [
        replay(puzzle.position, puzzle.wins[0]).won for puzzle in shipped_puzzles("lasker")
    ] == [1, 1]


def test_the_command_refuses_a_game_whose_endings_it_cannot_compose(capsys):
    assert cli.main(["puzzles", "spider"]) == 2
    assert "cannot compose" in capsys.readouterr().err
