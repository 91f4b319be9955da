import re
from io import BytesIO
from itertools import product
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
from django.contrib.staticfiles import finders
from django.core import mail
from django.db import OperationalError
from django.test import Client
from PIL import Image

from solitaire.accounts.jobs import send_letters
from solitaire.site import current, logos
from solitaire.site.colours import contrast, dark_shades, light_shades
from solitaire.site.models import Site
from tests.support.visitors import PASSWORD

NAME, ESCAPED = "Jo’s <Cards> & Co", "Jo’s &lt;Cards&gt; &amp; Co"


def opened(client, url):
    return Image.open(BytesIO(client.get(url).content))


def test_a_new_site_has_a_name_and_a_time_zone(stranger, settings):
    settings.SITE_ZONE = ZoneInfo("Europe/Berlin")
    site = stranger.get("/site")
    assert (site["name"], site["time_zone"]) == ("Solitaire", "Europe/Berlin")
    assert (site["joining"], site["logo"], site["announcement"]) == ("open", None, None)


def test_the_name_reaches_every_kind_of_page(choose, client, boss, ada):
    assert not choose(name=NAME, welcome="Come <in>", contact="jo@example.org")
    game = ada.move(ada.new_game(seed="4"), "resign")["id"]
    paths = ["/", "/nowhere", "/offline", "/api/docs", "/admin/login/", f"/games/{game}/embed"]
    for path in paths:
        assert ESCAPED in re.search("<title>(.*)</title>", client.get(path).text, re.S)[1], path
    assert f"{ESCAPED} admin" in boss.get("/admin/").text
    for path in "/", f"/games/{game}":
        assert f'og:site_name" content="{ESCAPED}"' in client.get(path).text
    assert client.get(f"/oembed?url=http://testserver/games/{game}").json()["provider_name"] == NAME
    manifest = client.get("/manifest.webmanifest").json()
    assert (manifest["name"], manifest["description"]) == (NAME, "Come <in>")
    home = client.get("/").text
    assert "Come <in>" not in home
    assert "<p>Come &lt;in&gt;</p>" in home
    assert 'href="mailto:jo@example.org"' in home


def test_a_letter_comes_from_the_site(choose, ada, settings):
    settings.SENDS_EMAIL, settings.DEFAULT_FROM_EMAIL = True, "cards@example.org"
    choose(name="Ann's, & Co", contact="jo@example.org")
    ada.post("/me/email", {"email": "ada@example.org", "current_password": PASSWORD})
    send_letters()
    [letter] = mail.outbox
    assert letter.subject == "Confirm your address for Ann's, & Co"
    assert letter.message()["From"] == '"Ann\'s, & Co" <cards@example.org>'
    assert letter.body.endswith("\n\nAnn's, & Co\njo@example.org\n")


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("name", "Two\nlines"),
        ("name", ""),
        ("contact", "javascript:alert(1)"),
        ("contact", "ask at the bar"),
        ("accent", "red;}"),
        ("featured", ["chess"]),
        ("dailies", ["british-canister"]),  # it has no proven deals
    ],
)
def test_a_bad_choice_is_refused(choose, field, value):
    assert list(choose(**{field: value})) == [field]


def test_another_process_follows_in_seconds_for_one_query(
    choose, monkeypatch, django_assert_num_queries
):
    choose(name="Old")
    now = [current.monotonic()]
    monkeypatch.setattr(current, "monotonic", lambda: now[0])
    assert current.current_site().name == "Old"
    Site.objects.update(name="New")  # which sends this process no signal
    with django_assert_num_queries(0):
        assert current.current_site().name == "Old"
    now[0] += current.KEPT_FOR
    with django_assert_num_queries(1):
        assert current.current_site().name == "New"


def test_the_page_for_a_lost_database_keeps_the_name(choose, client, monkeypatch):
    def away():
        raise OperationalError

    choose(name="Riverside")
    client.get("/signin")
    current.forget_site()
    monkeypatch.setattr(current, "read_site", away)
    response = Client(raise_request_exception=False).get("/signin")
    assert response.status_code == 503
    assert "· Riverside" in response.text


def test_any_accent_keeps_its_contrast_on_every_ground():
    css = Path(finders.find("shell/assets/base.css")).read_text().replace("#fff)", "#ffffff)")
    tokens = re.findall(r"--([\w-]+): var\(--light, (#\w{6})\) var\(--dark, (#\w{6})\)", css)
    for theme, shades_of in enumerate([light_shades, dark_shades]):
        token = {name: colours[theme] for name, *colours in tokens}
        grounds = ["page", "surface", "sunken", "gold-soft", "danger-soft", "on-accent"]
        for channels in product(range(0, 256, 51), repeat=3):
            accent, soft = shades_of(f"#{bytes(channels).hex()}")
            pairs = [(accent, token[name]) for name in grounds]
            pairs += [(accent, soft), (token["text"], soft), (token["muted"], soft)]
            assert min(contrast(*pair) for pair in pairs) >= 4.5, channels
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert light_shades("#1d4ed8").accent == "#1d4ed8"


def test_the_accent_is_a_stylesheet_of_its_own(choose, client):
    choose(accent="#1D4ED8")
    sheet = client.get(re.search(r'href="(/site/[^"]+css)"', client.get("/signin").text)[1])
    assert sheet["Content-Type"] == "text/css"
    assert "--host-light: #1d4ed8;" in sheet.text


def test_a_logo_becomes_icons_at_new_addresses(choose, client, stranger, picture):
    shipped = client.get("/worker.js").text
    assert not choose(new_logo=picture(format="JPEG", comment="taken at home"))
    first, worker = stranger.get("/site")["logo"], client.get("/worker.js").text
    assert b"taken at home" not in client.get(first).content
    for icon in client.get("/manifest.webmanifest").json()["icons"]:
        png = opened(client, icon["src"])
        assert (png.format, "{}x{}".format(*png.size)) == ("PNG", icon["sizes"])
        assert png.getpixel((0, 0))[0] > 250  # the logo's own ground reaches the edge

    choose(name="Kept")
    assert stranger.get("/site")["logo"] == first
    choose(new_logo=picture("blue"))
    assert opened(client, stranger.get("/site")["logo"]).getpixel((64, 64)) == (0, 0, 255, 255)
    assert client.get(first).status_code == 404
    assert len({shipped, worker, client.get("/worker.js").text}) == 3
    choose(remove_logo=True)
    assert stranger.get("/site")["logo"] is None


@pytest.mark.parametrize(
    ("mode", "colour", "centre", "ground"),
    [
        ("RGBA", (255, 255, 255, 200), None, (20, 23, 22, 255)),
        ("RGBA", (0, 0, 0, 200), None, (255, 255, 255, 255)),
        ("I;16", 128 * 257, (128, 128, 128, 255), (128, 128, 128, 255)),
    ],
)
def test_an_icon_shows_any_kind_of_logo(picture, mode, colour, centre, ground):
    icon = Image.open(BytesIO(logos.icons_from(picture(colour, (900, 9), mode=mode))["icon-512"]))
    assert icon.getpixel((0, 0)) == ground
    assert centre in (None, icon.getpixel((256, 256)))


def test_a_bad_logo_is_refused_with_its_cause(choose, picture, boss):
    cases = {
        "not a whole PNG": [
            b"<svg onload='x()'/>",
            picture().read()[:90],
            picture(format="TIFF").read(),
        ],
        "4,096 pixels": [picture(size=(4097, 1)).read()],
        "transparent": [picture((0, 0, 0, 0), mode="RGBA").read()],
        "1 MB": [picture().read().ljust(1_000_001)],
    }
    for cause, files in cases.items():
        for data in files:
            assert cause in choose(new_logo=BytesIO(data))["new_logo"][0]
    choose(name="Lost", new_logo=BytesIO(bytes(2_000_000)))
    assert "Nothing was saved" in boss.get("/admin/").text
    assert Site.objects.get().name == "Solitaire"


def test_the_admin_tells_the_time_in_the_sites_zone(clock, boss, choose, settings):
    settings.SITE_ZONE = ZoneInfo("America/Los_Angeles")
    choose(name="Riverside")
    assert "5 a.m." in boss.get("/admin/site/site/1/history/").text  # noon in UTC
