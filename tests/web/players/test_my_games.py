import pytest

from tests.support.contests import USK, sweep, win
from tests.support.deals import known_deal, stock


def test_a_guest_sees_their_games_and_statistics(read, guest, clock):
    seed, line = known_deal("usk")
    won, other = guest.new_game("usk", seed=seed), guest.new_game("yukon", seed="1")
    won = guest.move(won, line[0])
    clock.shift(247)
    guest.move(won, *line[1:])
    page = read("/games", guest.name)
    assert f"Usk Played 1 Won 1 Streak 1 Best moves {len(line)} Best time 4:07" in page.text
    assert {f"/games/{won['id']}", f"/games/{other['id']}"} <= set(page.links)
    assert f"/games/{other['id']}" not in read("/games?variant=usk", guest.name).links


def test_a_visitor_is_told_what_will_be_here(read):
    assert "once you have played" in read("/games").text


def test_the_old_address_leads_to_a_page_that_keeps_statistics_private(read, ada, ben):
    ada.move(game := ada.new_game(seed="4"), game["legal"][0])
    assert read("/games?status=won", "ada", 302).response.url == "/players/ada?status=won#games"
    assert "Usk Played 1" in read("/players/ada", "ada").text
    for name in None, "ben":
        assert "Usk" not in read("/players/ada", name).text


def test_games_are_found_by_game_result_kind_and_date(read, clock, ada):
    stock("usk")
    daily, practice = win(ada)["id"], ada.post(f"{USK}/practice")["id"]
    clock.shift(24 * 3600)
    casual = ada.move(ada.new_game("yukon", seed="1"), "resign")["id"]
    sweep()
    searches = {
        "kind=daily": {daily},
        "kind=attempt&status=won": {daily},
        "kind=duel": set(),
        "kind=practice": {practice},
        "variant=yukon&status=lost&kind=casual": {casual},
        "since=2030-03-15": {casual},
        "until=2030-03-15": {daily, practice},
    }
    for query, games in searches.items():
        assert {game["id"] for game in ada.every(f"/me/games?{query}")} == games, query
    searches |= {
        "variant=&status=&kind=&first_day=&last_day=&zone=": {daily, practice, casual},
        "first_day=0001-01-01&last_day=9999-12-31&zone=../nowhere": {daily, practice, casual},
        "last_day=2030-03-14": {daily, practice},
        "first_day=2030-03-15": {casual},
        "last_day=2030-03-15&first_day=2030-03-15&zone=Pacific/Auckland": {daily, practice},
    }
    for query, games in searches.items():
        links = read(f"/players/ada?{query}", "ada").links
        assert {link[7:] for link in links if link.startswith("/games/")} == games, query


@pytest.mark.parametrize("query", ["kind=odd", "since=soon"])
def test_a_bad_search_names_its_field(read, ada, query):
    field = query.partition("=")[0]
    assert field in ada.get(f"/me/games?{query}", 400)["detail"]
    assert field in read(f"/players/ada?{query}", status=400).text
