import re
import subprocess
import sys

import pytest

from tests.support.environment import clean_environment
from tests.support.server import ROOT


@pytest.mark.long
def test_the_example_waits_for_the_daily_and_is_ranked(server):
    command = [sys.executable, "-u", ROOT / "examples" / "bot.py", server.url]
    environment = clean_environment()
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as bot:
        try:
            name = re.match(r"Registered (\S+)\.", bot.stdout.readline())[1]
            assert bot.stdout.readline().startswith("Waiting")
            server.stock("usk")
            printed, _ = bot.communicate(timeout=300)
        finally:
            bot.kill()
    assert bot.returncode == 0
    assert "Rank 1 among bots" in printed
    assert "Rank 1 for the shortest solution" in printed
    for board in ("bots", "shortest"):
        (row,) = server.visitor().every(f"/dailies/today/usk/leaderboard?board={board}")
        assert (row["player"], row["won"]) == (name, True)


@pytest.mark.long
def test_the_fair_example_plays_a_daily_with_face_down_cards(server):
    server.stock("yukonic-plague")
    command = [sys.executable, ROOT / "examples" / "fair_bot.py", server.url, "yukonic-plague"]
    printed = subprocess.check_output(command, env=clean_environment(), text=True, timeout=300)
    (row,) = server.visitor().every("/dailies/today/yukonic-plague/leaderboard?board=bots")
    assert f"Registered {row['player']}." in printed
    assert row["revealed"] > 0


@pytest.mark.parametrize("example", ["bot.py", "fair_bot.py"])
def test_an_example_does_not_spend_a_persons_attempt(server, example):
    command = [sys.executable, ROOT / "examples" / example, server.url]
    environment = clean_environment(SOLITAIRE_TOKEN=server.player().token)
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=300)
    assert (done.returncode, "is a person's" in done.stderr) == (1, True)
