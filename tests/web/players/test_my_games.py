from tests.support.deals import known_deal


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
