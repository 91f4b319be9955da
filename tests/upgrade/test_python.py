"""A release's public Python names, queues, commands and flags are all still there."""

import re
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import griffe
import pytest

from tests.support.environment import clean_environment
from tests.support.server import ROOT

PUBLIC = ("engine", "solver", "formats", "client")  # as far as each one's `__all__` goes
# A variant is compiled from its fields, but for its `stock`, which an example reads.
IN_THE_CHANGELOG = r"\.Variant\.(?!(id|name|pack|piles|stock|\w+_piles)$)|\.IllegalMove\."


def python_breaks(old_source, new_source):
    old, new = package(old_source), package(new_source)
    return {
        f"{breakage.obj.name}: {breakage.kind.value}"
        for name in PUBLIC
        for breakage in griffe.find_breaking_changes(old[name], new[name])
        if not re.search(IN_THE_CHANGELOG, breakage.obj.path)
    }


@cache
def package(source):
    solitaire = griffe.load(
        "solitaire", search_paths=[source], try_relative_path=False, allow_inspection=False
    )
    for name in PUBLIC:
        for member in solitaire[name].members.values():
            member.public = member.name in solitaire[name].exports
    return solitaire


@cache
def names(source):
    """Such as `queue solver` and `serve --port`."""
    script = [sys.executable, "-P", str(Path(__file__).with_name("names.py"))]
    with TemporaryDirectory() as data:
        environment = clean_environment(PYTHONPATH=str(source), SOLITAIRE_DATA_DIR=data)
        printed = subprocess.check_output(script, cwd=source, env=environment, text=True)
    return set(printed.splitlines())


@pytest.mark.long
def test_the_public_python_api_is_not_broken(release):
    fair_by_default = {
        f"{name}: Parameter default was changed" for name in ("leaderboard", "my_row")
    }
    assert python_breaks(release, ROOT) - fair_by_default == set()


def test_no_queue_command_or_flag_is_gone(release):
    assert names(release) - names(ROOT) <= {"puzzles --variations"}  # which the changelog names


@pytest.fixture(scope="module")
def careless(sample, tmp_path_factory):
    """The sample, with changes that do harm and changes that do none."""
    source = shutil.copytree(sample, tmp_path_factory.mktemp("careless"), dirs_exist_ok=True)
    for file, old, new in [
        ("solitaire/client/__init__.py", "GameSocket, Socket\n", "Socket\n"),
        ("solitaire/formats/text.py", "def decode(", "def decode(strict, "),
        ("solitaire/client/transport.py", "def close(", "def shut("),
        ("solitaire/solver/cli.py", '"--json"', '"--as-json"'),
        ("solitaire/server/management/commands/serve.py", '"--web-only"', '"--no-jobs"'),
        # These do no harm.
        ("solitaire/client/transport.py", "def __enter__(self", "def __enter__(self, more=None"),
        ("solitaire/solver/__init__.py", "__all__ = [", 'NEW = 1\n__all__ = ["NEW", '),
        ("solitaire/solver/shipped.py", "def shipped_deals(", "def shipped_deals(inner, "),
    ]:
        text = (source / file).read_text()
        assert old in text, file
        (source / file).write_text(text.replace(old, new))
    commands = source / "solitaire/server/management/commands"
    (commands / "rebuild.py").rename(commands / "mend.py")
    return source


def test_only_the_harmful_changes_to_python_are_caught(sample, careless):
    assert python_breaks(sample, careless) == {
        "GameSocket: Public object was removed",
        "close: Public object was removed",
        "decode: Parameter was added as required",
        "decode: Positional parameter was moved",
    }


def test_only_the_commands_and_flags_that_went_are_caught(sample, careless):
    gone = names(sample) - names(careless)
    assert {name for name in gone if not name.startswith("rebuild ")} == {
        "serve --web-only",
        "solve --json",
        "survey --json",
    }
    assert "rebuild --help" in gone
    assert {"serve --no-jobs", "mend --help"} <= names(careless)
