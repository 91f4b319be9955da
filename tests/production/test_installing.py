"""Machines that lack something which a developer's has."""

import os
import shutil
import subprocess
import sys

from tests.support.server import ROOT, Server
from tests.support.services import program


def test_the_system_needs_no_time_zones(tmp_path):
    with Server(tmp_path, DATABASE_URL="", PYTHONTZPATH="") as server:
        guest = server.guest()
        assert guest.move(guest.new_game(), "resign")["ended_at"]
        assert guest.client.get("/dailies/today").status_code == 200
    assert "Traceback" not in server.log


def test_a_half_made_venv_is_explained_and_then_mended(tmp_path):
    for name in ("Makefile", "pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, tmp_path)
    # All that Debian's Python leaves behind when it lacks python3-venv, and so ensurepip.
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / ".venv"], check=True)
    lacking = tmp_path / "lacking"
    lacking.mkdir()
    (lacking / "ensurepip.py").write_text("raise ModuleNotFoundError('ensurepip')")

    def make(**environment):
        # Where it would install the project, it only asks pip for its help.
        command = [program("make"), ".venv/.installed", f"PYTHON={sys.executable}"]
        command += ["INSTALL=.venv/bin/python -m pip install --help"]
        environment["PATH"] = os.environ["PATH"]
        return subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True
        )

    refused = make(PYTHONPATH=str(lacking))
    assert refused.returncode != 0
    assert "apt install python3-venv" in refused.stderr
    mended = make()
    assert mended.returncode == 0, mended.stderr
    assert "up to date" in make().stdout
