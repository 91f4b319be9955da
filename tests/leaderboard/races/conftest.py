import pytest

from leaderboard.races import lobbies
from tests.support.races import lobby


@pytest.fixture
def running(dailies, clock):
    def start(host, *others):
        race = lobby(host, *others)
        host.post(f"{race}/start", status=200)
        clock.shift(lobbies.COUNTDOWN)
        return race

    return start
