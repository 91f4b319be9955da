import unicodedata
from urllib.parse import quote

import pytest

from solitaire.accounts.models import Player
from solitaire.accounts.name_spelling import folded, skeletons
from tests.support.visitors import PASSWORD


def register(visitor, name, status=201):
    return visitor.post("/players", {"username": name, "password": PASSWORD}, status)


def sign_in(visitor, name, status=201):
    return visitor.post("/tokens", {"username": name, "password": PASSWORD}, status)


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("Jürgen", unicodedata.normalize("NFD", "JÜRGEN")),
        ("Олена", "ОЛЕНА"),
        ("さくら", "さくら"),
        ("山田サクラー", "山田ｻｸﾗｰ"),
        ("Дарʼя", "дар'я"),
        ("İpek", "ipek"),
        ("Straße", "STRASSE"),
        ("ada_1", "ＡＤＡ＿１"),
        ("प्रिया", "प्रिया"),
        ("שרה", "שרה"),
    ],
)
def test_a_name_is_one_name_however_it_is_typed(stranger, name, typed):
    assert register(stranger, unicodedata.normalize("NFD", name))["player"]["name"] == name
    assert sign_in(stranger, typed)["player"]["name"] == name
    assert stranger.get(f"/players/{quote(typed)}")["name"] == name
    assert register(stranger, typed, 400)["fields"] == {"username": "That name is taken."}


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("pаypal", "mixes alphabets"),
        ("さくら한", "mixes alphabets"),
        ("Оленаー", "mixes alphabets"),
        ("שרהa", "one direction"),
        ("a\u200db", "Use 2 to 30"),
        ("a\u202eb", "Use 2 to 30"),
        ("\u3164\u3164", "Use 2 to 30"),
        ("ada😀", "Use 2 to 30"),
        ("=1+1", "Use 2 to 30"),
        ("'ada", "Use 2 to 30"),
        ("x" + "\u0300" * 9, "Use 2 to 30"),
        ("שרה\u0345", "Use 2 to 30"),
        ("я" * 31, "Use 2 to 30"),
        ("Модератор", "reserved"),
    ],
)
def test_what_cannot_be_a_name_is_refused_with_the_cause(stranger, name, cause):
    assert cause in register(stranger, name, 400)["fields"]["username"]
    sign_in(stranger, name, 401)
    stranger.get(f"/players/{quote(name)}", 404)


def test_text_too_long_for_a_name_is_not_examined():
    assert (folded("・" * 99 + "カ") != "", folded("・" * 7000 + "カ")) == (True, "")


def test_a_name_that_passes_for_another_is_refused(stranger):
    register(stranger, "bob")
    assert "looks too much like" in register(stranger, "ВОВ", 400)["fields"]["username"]
    assert Player.objects.count() == 1


@pytest.mark.parametrize(
    ("one", "other", "alike"),
    [
        ("Ian", "lan", True),
        ("coco", "сосо", True),
        ("mary", "rnary", True),
        ("bill", "bi11", True),
        ("カナ", "力ナ", True),
        ("דוד", "דןד", True),
        ("ian", "lan", False),
        ("Jürgen", "Jurgen", False),
        ("Олена", "Olena", False),
    ],
)
def test_likeness_is_unicodes(one, other, alike):
    assert folded(one) != folded(other)
    assert bool(skeletons(one) & skeletons(other)) is alike


def test_a_name_comes_back_whole_from_its_page_and_its_files(visitor):
    olena = visitor().register("Олена")
    game = olena.move(olena.new_game(seed="4"), "resign")
    file = olena.request("GET", f"/games/{game['id']}/export").content
    assert olena.post("/games/import", file)["played_by"] == "Олена"
    assert "Олена" in olena.client.get(f"/players/{quote('олена')}").text
