"""An imported game belongs to whoever imported it, but they did not play it."""

from tests.support.games import WIN, almost_won
from tests.support.visitors import PASSWORD


def file_of(player, game):
    return player.request("GET", f"/games/{game['id']}/export").content


def test_an_import_keeps_the_name_in_its_file(ada, ben):
    file = file_of(ada, ada.move(almost_won(ada), *WIN))
    copy = ben.post("/games/import", file)
    assert (copy["player"], copy["played_by"]) == ("ben", "ada")
    assert file_of(ben, copy) == file


def test_a_file_with_no_name_is_given_none(ben):
    copy = ben.post("/games/import", b"Variant: usk\nSeed: 4\nresign")
    assert copy["played_by"] is None
    assert b"Player" not in file_of(ben, copy)


def test_the_name_goes_with_its_account(ada, ben):
    file = file_of(ada, ada.move(almost_won(ada), *WIN))
    copies = [player.post("/games/import", file) for player in (ada, ben)]
    other = ben.post("/games/import", file.replace(b"ada", b"cy"))
    ada.delete("/me", {"current_password": PASSWORD})
    assert [ben.get(f"/games/{game['id']}")["played_by"] for game in [*copies, other]] == [
        None,
        None,
        "cy",
    ]
