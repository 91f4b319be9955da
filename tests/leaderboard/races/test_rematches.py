import pytest

from leaderboard.races import lobbies
from leaderboard.races.progress import versions
from tests.support.contests import sweep
from tests.support.races import seated


def run_out(race, viewer, clock):
    viewer.get(race)
    clock.shift(300)
    sweep()


@pytest.fixture
def over(running, ada, ben, cyd, clock):
    run_out(race := running(ada, ben, cyd), ada, clock)
    return race


def rematch(player, race):
    return "/races/" + player.post(f"{race}/rematch", status=200)["id"]


@pytest.mark.long
@pytest.mark.parametrize("ended", [False, True])
def test_one_who_missed_the_rematch_opens_the_race_after_it(over, ada, ben, cyd, clock, ended):
    second = rematch(ada, over)
    rematch(ben, over)
    ada.post(f"{second}/start")
    clock.shift(lobbies.COUNTDOWN)
    assert rematch(ben, over) == second
    if ended:
        run_out(second, ada, clock)
    third = rematch(cyd, over)
    run_out(second, ada, clock)
    assert rematch(ada, second) == rematch(ben, over) == third != second
    assert seated(cyd, third) == ["cyd", "ada", "ben"]


def test_a_races_watchers_follow_its_rematchs_lobby(over, ada, ben):
    def seen():
        return versions([over[7:]])[over[7:]], ben.get(over)["rematch_host"]

    second = rematch(ada, over)
    opened, host = seen()
    ada.post(f"{second}/leave")
    closed, nobody = seen()
    assert (host, nobody, closed > opened) == ("ada", None, True)
    assert rematch(ben, over) != second
