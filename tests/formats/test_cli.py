import subprocess
import sys
from pathlib import Path

import pytest

from solitaire.formats.cli import main

FILES = Path(__file__).parent / "version-1"
WON, RESIGNED = str(FILES / "freecell.txt"), str(FILES / "usk.txt")


@pytest.fixture
def saved(tmp_path):
    def save(text):
        (tmp_path / "game.txt").write_text(text)
        return str(tmp_path / "game.txt")

    return save


def test_verify_passes_sound_files_and_says_how_each_ended(capsys):
    assert main(["verify", WON, RESIGNED]) == 0
    won, resigned = capsys.readouterr().out.splitlines()
    assert "FreeCell, seed ms617, played by guest-412: won after" in won
    assert "resigned after" in resigned


def test_verify_can_require_a_win():
    assert main(["verify", "--won", WON]) == 0
    assert main(["verify", "--won", WON, RESIGNED]) == 3


@pytest.mark.parametrize("command", ["verify", "replay"])
def test_a_wrong_file_is_status_1_with_its_line_and_cause(command, saved, capsys):
    path = saved("Variant: usk\nSeed: 4\nt2-t4 t1-r1")
    assert main([command, path]) == 1
    assert capsys.readouterr() == ("", f"{path}: Line 3, move 2 (t1-r1): Usk has no pile r1\n")


@pytest.mark.parametrize("command", ["verify", "replay"])
def test_a_file_that_cannot_be_opened_is_status_2(command, tmp_path, capsys):
    assert main([command, str(tmp_path / "none.txt")]) == 2
    assert "No such file" in capsys.readouterr().err


def test_a_huge_file_is_not_read_to_its_end(saved, capsys):
    assert main(["verify", saved(" " * 5_000_000)]) == 1
    assert "too large" in capsys.readouterr().err


def test_replay_shows_every_position_as_the_player_saw_it(saved, capsys):
    assert main(["replay", saved("Variant: klondike\nSeed: 4\ndeal {1.5} t3-f {3}")]) == 0
    shown = capsys.readouterr().out
    assert shown.count("t1  t2  t3") == 3
    assert (
        "1. deal at 1.5 s\nFoundations: -- -- -- --\nStock:       23 left\nWaste:       5H" in shown
    )
    assert "8S  ##  ##" in shown
    assert "AD" not in shown  # face down in t2
    assert shown.endswith("Result: unfinished after 2 moves, 1 of 52 cards cleared\n")


def test_replay_can_show_one_position(capsys):
    assert main(["replay", WON, "--at", "2"]) == 0
    assert capsys.readouterr().out.count("Cells:") == 1
    assert main(["replay", WON, "--at", "2000"]) == 2


def test_a_name_in_a_file_cannot_steer_the_terminal(saved, capsys):
    main(["verify", saved('Variant: usk\nSeed: 4\n[Player "\\u001b[2J"]')])
    assert "played by ?[2J" in capsys.readouterr().out


def test_it_reads_standard_input_without_django():
    code = (
        "import sys; sys.modules['django'] = None;"  # so that importing it fails
        "from solitaire.formats.cli import main; sys.exit(main(['verify', '-']))"
    )
    done = subprocess.run(
        [sys.executable, "-c", code],
        cwd=Path(__file__).parents[2],
        input=Path(WON).read_bytes(),
        capture_output=True,
        timeout=120,
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"52 of 52 cards cleared" in done.stdout


@pytest.mark.parametrize(("variant", "cleared"), [("golf", "2"), ("aces-up", "0 of 48")])
def test_the_cards_cleared_are_counted_against_what_a_win_needs(saved, capsys, variant, cleared):
    assert main(["verify", saved(f"Variant: {variant}\nSeed: 4\ndeal")]) == 0
    assert f"after 1 move, {cleared} cards cleared" in capsys.readouterr().out
