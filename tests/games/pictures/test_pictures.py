from io import BytesIO

import pytest
from PIL import Image

from games.log import store
from games.models import Animation, Game
from games.pictures import animations, painting
from games.pictures.art import drawings
from games.pictures.card_images import deck_of
from games.pictures.jobs import animate_next
from solitaire.engine import VARIANTS, deal
from solitaire.server import backups
from solitaire.web.shell.templatetags import art
from solitaire.web.shell.templatetags.miniatures import miniature
from tests.support.games import WIN, almost_won, long_game
from tests.support.pseudo_language import pseudo as in_greek
from tests.support.throttles import set_limit


def opened(response):
    assert response.status_code == 200, response.content
    return Image.open(BytesIO(response.content))


def test_every_card_has_a_face_of_its_own():
    assert len({card.tobytes() for card in deck_of(drawings(), 60).values()}) == 2 * 52 + 2


@pytest.mark.long
def test_every_game_is_drawn_without_its_face_down_cards():
    """Cards are drawn from what is visible, so nothing that is hidden can reach a picture."""
    for variant in VARIANTS.values():
        piles = deal(variant, "1").visible()
        image = painting._table(drawings(), painting.Scene(variant, piles), (240, 180))
        assert len(image.crop((0, 0, 240, 160)).getcolors(1 << 16)) > 10, variant
        assert "<rect" in miniature(variant.id)
        drawn = {each.card for each in art.picture(variant, piles, "")["cards"]}
        assert drawn - {None} <= {card for cards in piles.values() for card in cards}


def test_a_picture_depends_on_no_face_down_card_even_when_the_game_is_over(guest, client):
    def picture(*swapped):
        layout = deal(VARIANTS["klondike"], "1").layout()
        for place in swapped:
            layout["t7"][place], layout["t6"][place] = layout["t6"][place], layout["t7"][place]
        game = guest.move(guest.new_game("klondike", layout=layout), "resign")
        return opened(client.get(f"/games/{game['id']}/picture.png")).tobytes()

    assert picture() == picture(0, 1, 2) != picture(-1)


def test_a_picture_follows_the_game_and_can_look_back(guest, client):
    path = f"/games/{(game := almost_won(guest))['id']}/picture.png"
    dealt = client.get(path)
    assert (opened(dealt).format, opened(dealt).size) == ("PNG", (1200, 630))
    guest.move(game, *WIN)
    assert len({client.get(path + query).content for query in ("", "?at=0", "?at=1")}) == 3
    assert client.get(f"{path}?at=0").content == dealt.content
    for at in "3", "-1", "soon", "9" * 30:
        assert client.get(f"{path}?at={at}").json()["detail"].startswith("at: ")


def test_only_a_picture_that_must_be_drawn_counts(clock, guest, client, settings, monkeypatch):
    path = f"/games/{guest.move(almost_won(guest), *WIN)['id']}/picture.png"
    settings.THROTTLE = True
    set_limit(monkeypatch, "pictures drawn", 1)
    statuses = [client.get(path + query).status_code for query in ("", "", "?at=0")]
    assert statuses == [200, 200, 429]


def test_a_job_makes_a_finished_game_into_a_gif_which_a_backup_keeps(guest, stranger, client):
    path = f"/games/{(game := almost_won(guest))['id']}"
    assert guest.post(f"{path}/animation", status=409)["code"] == "not_over"
    guest.move(game, *WIN)
    assert guest.post(f"{path}/animation", status=202)["status"] == "pending"
    assert client.get(f"{path}/replay.gif").status_code == 404
    animate_next()
    made = stranger.get(f"{path}/animation")
    download = client.get(made["url"])
    assert (opened(download).n_frames, len(download.content)) == (3, made["bytes"])
    assert download["Content-Disposition"].startswith("attachment")
    field = Animation._meta.get_field("gif")
    assert field.to_python(backups._text(Animation.objects.get().gif)) == download.content


def test_a_gif_names_its_game_in_the_language_that_asked_for_it(guest, client, pseudo):
    game = guest.move(guest.post("/games", {"variant": "klondike", "seed": "1"}), "resign")
    path = f"/api/v1/games/{game['id']}/animation"

    def made(language):
        assert client.post(path, headers=guest.headers | language).json()["status"] == "pending"
        animate_next()
        return client.get(path, headers=language).json()["url"]

    url = made({})
    english = client.get(url, headers=pseudo).content
    foreign = client.get(made(pseudo)).content
    entries, klondike = store.read(Game.objects.get(pk=game["id"])), VARIANTS["klondike"]
    assert foreign == painting.animation(drawings(), klondike, in_greek("Klondike"), entries)
    assert client.get(url).content == english != foreign


def test_a_long_game_skips_moves_to_fit(guest, monkeypatch):
    entries = store.read(Game.objects.get(pk=long_game(guest, 100)["id"]))
    monkeypatch.setattr(painting, "MOST_FRAMES", 12)
    whole = painting.animation(drawings(), VARIANTS["usk"], "Usk", entries)
    monkeypatch.setattr(painting, "MOST_BYTES", len(whole) - 1)
    halved = painting.animation(drawings(), VARIANTS["usk"], "Usk", entries)
    assert [Image.open(BytesIO(gif)).n_frames for gif in (whole, halved)] == [12, 6]


def test_few_animations_wait_and_few_are_kept(guest, monkeypatch):
    monkeypatch.setattr(animations, "MOST_KEPT", 1)
    paths = [f"/games/{guest.move(almost_won(guest), 'resign')['id']}/animation" for _ in range(3)]
    assert [guest.request("POST", path).status_code for path in paths] == [202, 202, 429]
    animate_next()
    animate_next()
    assert [guest.request("GET", path).status_code for path in paths] == [404, 200, 404]
