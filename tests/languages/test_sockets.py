import pytest


@pytest.mark.long
def test_each_socket_is_answered_in_its_own_language(server):
    player = server.guest()
    path, move = f"/games/{player.new_game(seed='4')['id']}", {"moves": ["t1-t1"]}
    with (
        player.socket(path) as english,
        player.socket(path, {"Accept-Language": "uk"}) as by_header,
        player.socket(f"{path}?language=uk", {"Accept-Language": "de"}) as by_address,
    ):
        said = [each.ask(move) for each in (by_header, english, by_address)]
    assert {each["code"] for each in said} == {"illegal_move"}
    for part in "title", "detail":
        assert said[0][part] == said[2][part] != said[1][part]
        assert said[1][part].isascii()
