import re
import subprocess
import sys

from tests.support.environment import clean_environment
from tests.support.server import ROOT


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
