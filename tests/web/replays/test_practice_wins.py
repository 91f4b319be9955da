"""What a practice win is told must agree with the Shortest board."""

import pytest

from tests.support.contests import sweep
from tests.support.deals import stock
from tests.support.site import win
from tests.support.visitors import PASSWORD

DAILY = "/dailies/2030-03-14/usk"


@pytest.fixture
def practise(read, clock):
    """Wins a practice game after a resigned attempt, and gives its page's address."""
    stock("usk")

    def practise(player, undos=0):
        if not player.get(DAILY)["attempt"]:
            player.move(player.post(f"{DAILY}/attempt"), "resign")
        return f"/games/{win(player, player.post(f'{DAILY}/practice'), undos)['id']}"

    return practise


def shortest(player):
    sweep()
    return [row["moves"] for row in player.get(f"{DAILY}/leaderboard?board=shortest")["results"]]


def test_a_first_win_enters_less_its_undone_moves_and_its_equal_changes_nothing(
    read, practise, ada
):
    first, second = practise(ada, undos=1), practise(ada)
    [moves] = shortest(ada)
    assert f"enters the Shortest board as {moves} moves. Undone moves" in read(first, "ada").text
    assert f"is still {moves} moves" in read(second, "ada").text


def test_a_win_in_the_hour_after_midnight_is_told_that_the_board_has_closed(
    read, practise, clock, ada
):
    ada.move(ada.post(f"{DAILY}/attempt"), "resign")
    clock.move_to("2030-03-15T00:30:00+00:00")
    page = read(practise(ada), "ada")
    assert ada.get(DAILY)["status"] == "closed"
    assert "does not enter the Shortest board, because the daily had already closed" in page.text
    assert shortest(ada) == []


def test_a_guests_win_enters_once_they_register(read, practise, guest):
    game = practise(guest)
    assert "Register within 13 hours" in read(game, guest.name).text
    assert shortest(guest) == []
    guest.patch("/me", {"username": "gus", "password": PASSWORD})
    [moves] = shortest(guest)
    assert f"enters the Shortest board as {moves} moves" in read(game, "gus").text


def test_a_guest_who_stayed_one_is_told_so_and_others_are_told_nothing(
    read, practise, clock, guest
):
    game = practise(guest)
    clock.shift(2 * 24 * 3600)
    sweep()
    assert "final while you were a guest" in read(game, guest.name).text
    assert "Shortest" not in read(game).text


def test_a_player_whose_attempt_is_flagged_is_not_promised_a_place(read, practise, settings, ada):
    settings.FLAGS = True
    win(ada, ada.post(f"{DAILY}/attempt"))
    game = practise(ada)
    assert shortest(ada) == []
    assert "because your attempt was set aside" in read(game, "ada").text
