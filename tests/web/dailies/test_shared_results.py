import re

import pytest

from games.log.folds import Progress
from leaderboard.models import Attempt
from solitaire.web.dailies.shared_results import strip
from tests.support.contests import USK, give_up, sweep, win
from tests.support.deals import known_deal, stock

PAR = len(known_deal("usk").line)


@pytest.fixture
def shared(read, clock):
    stock("usk", copies=10)

    def lines(game, name="ada", daily=USK):
        """They are the same on the daily's page as on the game's."""
        on_the_daily = re.findall(r'data-share="([^"]*)"', read(daily, name).response.text)
        page = read(f"/games/{game['id']}", name).response.text
        assert on_the_daily == re.findall(r'id="shared-result" hidden>([^<]*)', page)
        return "".join(on_the_daily).splitlines()

    return lines


def test_a_win_reads_the_same_before_and_after_it_is_verified(shared, ada):
    game = win(ada, detours=2)
    title, moves, squares, streak, link = at_once = shared(game)
    assert (title, moves) == (
        "Usk solitaire, daily 14 March 2030",
        f"Won in {PAR + 4} moves, 4 over par",
    )
    assert re.fullmatch("[🟩🟨🟧]{10}", squares)
    assert (streak, link) == ("🔥 1-day streak", f"http://testserver{USK}")
    sweep()
    Attempt.objects.update(flags=[])  # it was played too fast for a person
    assert shared(game) == at_once


def test_a_loss_is_shared_too_but_no_unfinished_or_disqualified_game(shared, ada):
    assert shared(ada.post(f"{USK}/attempt")) == []
    game = give_up(ada)
    assert shared(game)[1:-1] == [f"Cards cleared: 0 (moves 0, par {PAR})", "⬜" * 10]
    Attempt.objects.update(disqualified=True)
    assert shared(game) == []


def test_a_square_is_a_tenth_of_the_cards_coloured_by_its_moves():
    steps = [(0, 0), (5, 21), (10, 41), (15, 51), (27, 52)]
    progress = [Progress(cleared, 0, moves) for cleared, moves in steps]
    assert strip(progress, goal=50, par=100) == "🟧🟨🟩🟩🟩⬜⬜⬜⬜⬜"
