import json

import pytest

from solitaire.engine import VARIANTS, deal, parse_moves, replay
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


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["solve", "chess", "--seed", "1"], "no game is called 'chess'"),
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
