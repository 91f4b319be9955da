from tests.support.deals import stock
from tests.support.duels import finish, live_duel, seek


def test_a_final_duel_is_on_its_page_the_home_page_the_profile_and_the_list(read, ada, ben, clock):
    stock("usk")
    duel = live_duel(ada, ben, clock)
    assert "You won!" in read(duel, "ada").text
    assert "ada won" in read(duel).text
    assert any(link.startswith("/compare?") for link in read(duel).links)
    assert "Against ada Usk Lost" in read("/duels", "ben").text
    assert duel in read("/duels").links
    assert "Duels won 1 of 1" in read("/players/ada").text
    rating = ada.get("/players/ada")["ratings"]["usk"]["rating"]
    assert f"Usk rating Week of 11 March: {rating}." in read("/players/ada").html
    assert [game["kind"] for game in ada.every("/me/games?kind=duel")] == ["attempt"]
    assert read("/ratings/usk").text.index("ada") < read("/ratings/usk").text.index("ben")


def test_a_rematch_says_who_can_answer_and_whether_it_is_rated(read, ada, guest, clock):
    stock("usk")
    again = f"/duels/{ada.post(f'{live_duel(ada, guest, clock)}/rematch')['id']}"
    clock.shift(20)
    finish(ada, again)
    page = read(again, "ada").text
    assert f"Only {guest.name} can answer" in page
    assert "Unrated" in page


def test_signing_in_from_a_guests_duel_leads_to_the_duels(visitor):
    browser = visitor()
    browser.post("/session", {})
    assert 'data-then="/duels"' in browser.client.get(f"/signin?next={seek(browser)}").text
