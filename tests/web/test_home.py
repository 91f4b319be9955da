from tests.support.deals import stock

DAILY = "/dailies/2030-03-14/usk"


def test_a_newcomer_is_offered_klondike_and_a_player_the_game_that_they_last_chose(read, guest):
    assert "Play Klondike" in read("/").text
    guest.new_game("yukon")
    home = read("/", guest.name)
    assert "Play Yukon" in home.text
    assert {"/games", "/rules/yukon/lesson"} <= set(home.links)


def test_a_tile_counts_everyone_who_played_and_par_is_explained(read, clock, ada, guest):
    stock("usk")
    assert "Nobody has played yet" in read("/").text
    for player in ada, guest:
        player.post(f"{DAILY}/attempt")
    text = read("/").text
    assert "2 played today" in text
    assert "Par is the fewest moves" in text
