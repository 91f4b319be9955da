import struct
from pathlib import Path

from django.contrib.staticfiles import finders


def test_the_manifest_names_icons_of_the_sizes_that_it_says(client, db):
    icons = client.get("/manifest.webmanifest").json()["icons"]
    assert {icon["sizes"] for icon in icons} == {"192x192", "512x512"}
    for icon in icons:
        png = Path(finders.find(icon["src"].split("/", 3)[3])).read_bytes()
        assert "{}x{}".format(*struct.unpack(">II", png[16:24])) == icon["sizes"]


def test_the_offline_page_is_the_same_for_everyone(read, ada):
    assert read("/offline", "ada").html == read("/offline").html
