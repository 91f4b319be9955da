import pytest
from django.core.management import CommandError, call_command

from games.log import audit
from games.models import Game
from tests.support.games import WIN, almost_won, long_game
from tests.support.inventions import invent


def test_children_replay_the_batches_and_a_fault_is_still_found(ada, monkeypatch, capsys):
    monkeypatch.setattr(audit, "GAMES_A_BATCH", 1)
    monkeypatch.setattr("games.log.bulk_replay.MOST_CHILDREN", 1)
    won = [ada.move(almost_won(ada), *WIN)["id"] for _ in range(3)]
    long_game(ada, 200), ada.new_game(invent(ada)["id"])
    Game.objects.filter(pk=won[1]).update(moves=9)
    with pytest.raises(CommandError, match="Faults: 1"):
        call_command("audit")
    assert capsys.readouterr() == (f"Game {won[1]}: moves is 9, but its log says 2\n", "")
