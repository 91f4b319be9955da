from tests.support.contests import DAY, USK, sweep, win
from tests.support.deals import stock
from tests.support.duels import challenge, finish


def test_friends_come_first_after_a_daily(read, ada, ben, clock):
    stock("usk")
    ada.post("/me/following/ben"), win(ben)
    sweep()
    assert "You and your friends" not in read(USK, "ada").text
    game = ada.post(f"{USK}/attempt")
    for path in f"/games/{game['id']}", f"/friends/{DAY}/usk":
        assert "1 friend has played" in read(path, "ada").html
    win(ada, detours=1)
    sweep()
    page = read(USK, "ada").text
    assert page.index("You and your friends 1 ben") < page.index("You won")
    assert "friends" not in read(USK, "ben").text
    assert "1 verified attempt" in read(f"{USK}?following=true", "ben").text
    read(f"{USK}?following=true", status=302)


def test_a_challenge_from_its_form_to_the_record_on_the_profile(read, ada, ben, clock):
    stock("usk")
    assert "/duels/new?name=ben" in read("/players/ben", "ada").links
    assert "You need an account" in read("/duels/new?name=ben").text
    finish(ada, duel := challenge(ada, ben))
    sweep()
    assert "Waiting for ben" in read(duel, "ada").text
    assert "Waiting for you ada challenges you" in read("/duels", "ben").text
    offer = read(duel, "ben")
    assert "Decline" in offer.text
    assert ada.get(duel)["game"] not in offer.html
    read(duel, status=404)
    ben.post(f"{duel}/accept"), finish(ben, duel, 0)
    sweep()
    assert "against ben: 1 won, 0 lost, 0 drawn" in read("/players/ben", "ada").text
    before = read("/players/ben", "ada").text
    ben.post("/me/blocks/ada")
    assert read("/players/ben", "ada").text == before
    assert "Rematch" not in read(duel, "ben").text
    assert "Unblock" in read("/players/ada", "ben").text


def test_the_list_of_friends_finds_a_player(read, ada, ben):
    ben.post("/me/following/ada"), ada.post("/me/blocks/ben")
    assert "You follow ada Challenge" in read("/friends", "ben").text
    assert "You have blocked ben" in read("/friends", "ada").text
    assert read("/friends?name=BEN", "ada", 302).response.url == "/players/ben"
    assert "No player has that name" in read("/friends?name=nobody", "ada").text


def test_a_guest_who_signs_in_comes_back_to_a_link(visitor, ada, clock):
    stock("usk")
    browser, link = visitor(), challenge(ada)
    browser.post("/session", {})
    assert f'data-then="{link}"' in browser.client.get(f"/signin?next={link}").text
