import pytest

from tests.support.inventions import HOPELESS
from tests.support.visitors import PASSWORD


@pytest.mark.long
def test_a_game_is_invented_reviewed_by_the_real_worker_and_played(client):
    client.register("inventor", PASSWORD)
    id = client.invent("Two piles", HOPELESS)["id"]
    assert client.reviewed(id)["survey"]["lost"] > 0
    assert [each["id"] for each in client.my_variants()] == [id]
    assert client.new_game(id)["variant"] == id
