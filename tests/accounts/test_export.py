import json
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest
from django.apps import apps

from leaderboard.models import Club
from solitaire.accounts import export
from solitaire.accounts.models import Player, Token
from tests.support.visitors import chunks_of

DOCS = Path(__file__).parents[2] / "docs" / "your-data.md"


def exported(visitor):
    archive = ZipFile(BytesIO(b"".join(chunks_of(visitor.request("GET", "/me/export")))))
    return {
        name.removesuffix(".ndjson"): [*map(json.loads, archive.read(name).splitlines())]
        for name in archive.namelist()
    }


def test_every_link_to_a_player_is_exported_or_has_a_reason():
    links = {
        (model, field.name)
        for model in apps.get_models(include_auto_created=True)
        for field in model._meta.local_fields
        if field.related_model is Player
    }
    assert links - export.EXPORTED - export.LEFT_OUT.keys() == set()
    assert export.EXPORTED.isdisjoint(export.LEFT_OUT)


@pytest.mark.parametrize("name", export.FILES)
def test_every_file_is_documented(name):
    assert f"`{name}`" in DOCS.read_text()


def test_the_export_has_what_is_ones_own_and_no_secret(visitor, ben, monkeypatch):
    monkeypatch.setattr(export, "ROWS_A_BATCH", 2)
    olena = visitor().register("Олена")
    game = olena.move(olena.new_game(seed="4"), "resign")
    club = olena.post("/clubs", {"name": "Patience"})
    for variant in "usk", "lasker", "golf":
        olena.request("PUT", f"/me/starred/{variant}")
    ben.move(ben.new_game(seed="5"), "resign")

    files = exported(olena)

    assert [account["name"] for account in files["account"]] == ["Олена"]
    assert [each["id"] for each in files["games"]] == [game["id"]]
    assert [each["variant"] for each in files["stars"]] == ["usk", "lasker", "golf"]
    assert [each["club"] for each in files["clubs"]] == [club["id"]]
    player = Player.objects.get(username="Олена")
    for secret in player.password, Token.objects.get(player=player).digest, "ben":
        assert f'"{secret}"' not in json.dumps(files)


def test_a_token_that_only_plays_cannot_export(ada, stranger):
    stranger.get("/me/export", 401)
    ada.token = ada.post("/tokens", {"scopes": ["play"]})["token"]
    ada.get("/me/export", 403)


def test_a_name_can_be_read_in_an_editor_and_no_text_breaks_a_line(visitor):
    olena = visitor().register("Олена")
    club = olena.post("/clubs", {"name": "Patience"})
    Club.objects.filter(pk=club["id"]).update(name="one\u2028two")
    archive = ZipFile(BytesIO(b"".join(chunks_of(olena.request("GET", "/me/export")))))
    assert "Олена" in archive.read("account.ndjson").decode()
    assert r"one\u2028two" in archive.read("clubs-organised.ndjson").decode()
