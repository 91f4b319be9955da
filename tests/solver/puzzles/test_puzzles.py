from hashlib import sha256
from random import Random

import pytest

from solitaire.engine import DEAL, VARIANTS, apply, deal, legal_moves, parse_move, replay
from solitaire.solver import Budget, Verdict, cli, solve
from solitaire.solver.puzzles import shipped
from solitaire.solver.puzzles.choices import HARD_PLAN, is_waiting, plan_length
from solitaire.solver.puzzles.shipped import retired_puzzles, shipped_puzzles

GAMES = ["ukrainian", "usk", "yukonic-plague", "queen-victoria", "lasker", "freecell"]
GAMES += ["klondike", "spider", "pyramid", "golf"]


def questions(puzzle):
    line = puzzle.questions[0].wins[0]
    return [(replay(puzzle.position, line[:made]), wins) for made, wins in puzzle.questions]


def wrong_moves(position, wins):
    others = [move for move in legal_moves(position) if move not in {line[0] for line in wins}]
    return [move for move in others if not is_waiting(position, move)]


def test_each_game_ships_a_hundred_from_the_easiest_up_and_half_are_hard():
    for id in GAMES:
        puzzles = shipped_puzzles(id)
        plans = [puzzle.plan for puzzle in puzzles]
        assert len({puzzle.id for puzzle in puzzles}) == len(puzzles) >= 100
        assert plans == sorted(plans)
        assert plans[len(plans) // 2] >= HARD_PLAN


def test_the_released_puzzles_keep_their_ids():
    ids = sorted(puzzle.id for id in GAMES for puzzle in retired_puzzles(id))
    assert len(ids) == 192
    assert sha256(" ".join(ids).encode()).hexdigest()[:12] == "c8b89ca5c950"


@pytest.mark.long
def test_every_question_has_one_or_two_lines_that_win_and_as_many_wrong_moves():
    for id in GAMES:
        for puzzle in shipped_puzzles(id) + retired_puzzles(id):
            assert all(len(question.wins) == 1 for question in puzzle.questions[:-1])
            for position, wins in questions(puzzle):
                assert len({line[0] for line in wins}) == len(wins) in (1, 2)
                assert len(wrong_moves(position, wins)) >= len(wins)
                assert not any(is_waiting(position, line[0]) for line in wins)
                assert all(replay(position, line).won for line in wins)


def test_a_sample_has_its_wrong_moves_proven_lost_and_its_plan_measured_again():
    for id in GAMES:
        for puzzle in Random(1).sample(shipped_puzzles(id), 2):
            for position, wins in questions(puzzle):
                for move in wrong_moves(position, wins):
                    result = solve(apply(position, move), Budget(positions=50_000))
                    assert result.verdict is Verdict.UNWINNABLE
        easiest = shipped_puzzles(id)[0]
        position, wins = questions(easiest)[0]
        right = [move for move in legal_moves(position) if move in {line[0] for line in wins}]
        assert plan_length(position, right, wrong_moves(position, wins)) == easiest.plan


def test_a_waiting_move_is_one_that_can_be_reversed():
    assert is_waiting(deal(VARIANTS["klondike"], "1"), DEAL) is True
    assert is_waiting(deal(VARIANTS["golf"], "1"), DEAL) is False
    opening, to_a_cell = deal(VARIANTS["freecell"], "ms1"), parse_move("t1-c1")
    assert not is_waiting(opening, to_a_cell)
    assert is_waiting(apply(opening, to_a_cell), parse_move("c1-c2"))


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(shipped, "FOLDER", tmp_path)
    shipped_puzzles.cache_clear()
    retired_puzzles.cache_clear()
    yield tmp_path
    shipped_puzzles.cache_clear()
    retired_puzzles.cache_clear()


def test_the_command_finds_the_same_puzzles_each_time_and_can_retire_the_others(folder):
    assert cli.main(["puzzles", "lasker", "--count", "3"]) == 0
    first = shipped_puzzles("lasker")
    assert [replay(each.position, each.questions[0].wins[0]).won for each in first] == [True] * 3
    assert cli.main(["puzzles", "lasker", "--count", "2", "--retire"]) == 0
    both = shipped_puzzles("lasker") + retired_puzzles("lasker")
    assert {each.id for each in first} <= {each.id for each in both}
    assert len(first) > len(retired_puzzles("lasker")) > 0


def test_the_command_changes_nothing_if_it_finds_none(folder, capsys):
    assert cli.main(["puzzles", "golf", "--wrong", "99", "--seconds", "0.01"]) == 2
    assert "No puzzle of Golf" in capsys.readouterr().err
    assert not list(folder.iterdir())
