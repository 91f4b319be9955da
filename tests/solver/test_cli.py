import json

import pytest

from solitaire.engine import VARIANTS, custom_variant, deal, parse_moves, replay
from solitaire.formats import write_board
from solitaire.solver.cli import main
from solitaire.solver.deals import shipped


@pytest.fixture
def run(capsys):
    def run(*words):
        return main(list(words)), *capsys.readouterr()

    return run


@pytest.fixture
def empty_package(tmp_path, monkeypatch):
    monkeypatch.setattr(shipped, "DATA", tmp_path)
    (tmp_path / "surveys.json").write_text("{}")


def test_solve_prints_a_win_as_json(run):
    status, out, err = run("solve", "FreeCell", "--seed", "ms1", "--shorten", "0.05", "--json")
    answer = json.loads(out)
    assert (status, answer["verdict"], err) == (0, "winnable", "")
    assert replay(deal(VARIANTS["freecell"], "ms1"), parse_moves(answer["moves"])).won


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("lasker --seed 3352 --shorten 30", "no shorter win exists"),
        ("ukrainian --seed 1", "is unwinnable"),
        ("spider --seed 1 --seconds 0.001", "is unknown"),
    ],
)
def test_solve_gives_its_verdict_in_words(run, words, expected):
    assert expected in run("solve", *words.split())[1]


def test_solve_reads_a_board_from_a_file(run, tmp_path):
    file = tmp_path / "board.txt"
    file.write_text(write_board(deal(VARIANTS["ukrainian"], "1")))
    answer = json.loads(run("solve", "ukrainian", "--layout", str(file), "--json")[1])
    assert (answer["verdict"], answer["moves"]) == ("unwinnable", None)


def test_solve_and_survey_take_a_file_of_rules(run, tmp_path):
    rules, file = {**VARIANTS["freecell"].fields, "cells": 6}, tmp_path / "rules.json"
    file.write_text(json.dumps({"name": "Six Cells", "definition": rules}))
    moves = json.loads(run("solve", str(file), "--seed", "1", "--shorten", "0", "--json")[1])[
        "moves"
    ]
    assert replay(deal(custom_variant(rules), "1"), parse_moves(moves)).won
    assert "Six Cells, seeds 1 to 2: 2 won" in run("survey", str(file), "--deals", "2")[1]
    assert "--save is for the games in the package" in run("survey", str(file), "--save")[2]
    file.write_text(json.dumps(rules | {"cells": 99}))
    status, _, err = run("survey", str(file))
    assert status == 2
    assert "rules.json: cells: Choose a whole number from 0 to 16." in err


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["solve", "chess", "--seed", "1"], "no game is called 'chess'"),
        (["survey", "absent.json"], "absent.json: No such file"),
        (["solve", "usk"], "--seed --number --layout is required"),
        (["solve", "usk", "--seed", "\udcff"], "is not a seed"),
        (["solve", "usk", "--seed", "1", "--seconds", "nan"], "not a number of seconds"),
        (["solve", "usk", "--layout", "no-such-file"], "no-such-file"),
        (["solve", "usk", "--layout", __file__], "solitaire solve: "),
        (["survey", "usk", "--deals", "0"], "above 0"),
        (["seeds", "usk", "--seed", "two words"], "one word"),
        (["seeds", "usk", "--seconds", "0"], "needs some time"),
    ],
)
def test_bad_input_is_refused_with_its_cause(run, words, cause):
    status, out, err = run(*words)
    assert (status, out) == (2, "")
    assert cause in err


@pytest.mark.usefixtures("empty_package")
def test_a_survey_can_be_saved_for_the_rules_page(run):
    _, out, _ = run("survey", "lasker", "--deals", "3352", "--seconds", "30", "--save")
    assert "1 won, 3,351 lost, 0 unknown" in out
    assert shipped.winnable_share("lasker")[:4] == (3352, 1, 3351, 0)


@pytest.mark.usefixtures("empty_package")
def test_seeds_ships_only_deals_that_it_has_won(run):
    _, out, _ = run("seeds", "usk", "--seed", "1", "2", "--count", "2", "--shorten", "0")
    assert "Seed 2 is left out: it is unwinnable" in out
    given, mined = shipped.shipped_deals("usk")
    assert given.seed == "1"
    assert replay(deal(VARIANTS["usk"], mined.seed), parse_moves(mined.line)).won
