import pytest

from solitaire.client import ClientError
from tests.support.blunders import FATAL, FORK, GOOD


def test_answering_puzzles(client):
    puzzle = client.next_puzzle("lasker")
    assert client.next_puzzle("lasker", after=puzzle)["number"] == 2
    line = client.answer(puzzle, puzzle["legal"][0])["line"]
    assert client.answer(client.puzzle(puzzle["id"]), line[0])["correct"]
    assert sum(game["solved"] for game in client.puzzle_record()["variants"]) == 1
    daily = client.daily_puzzle()
    line = client.answer(daily, daily["legal"][0])["line"]
    assert bool(client.answer(daily, line[0], step=1)["next_question"]) == (daily["steps"] > 1)


@pytest.mark.long
def test_analysing_a_game_and_retrying_its_mistake(client):
    game = client.move(client.new_game("lasker", layout=FORK), FATAL, "resign")
    assert client.analyse(game)["losing_kind"] == "mistake"
    assert client.answer(client.retry_mistake(game), GOOD)["correct"]
    with pytest.raises(ClientError, match="could still be won"):
        client.retry_mistake(client.move(client.new_game("lasker", layout=FORK), "resign"))
