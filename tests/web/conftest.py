import html
import re

import pytest
from django.test import Client
from django.utils.html import strip_tags

from solitaire.accounts.models import Player
from tests.support.site import populate

PUSHED = re.compile(r'<span data-pushed="\w+">(\w*)</span>')  # a figure within a sentence
TAG = re.compile(r"<\w[^<>]*>")


def on_one_line(tag):
    return " ".join(tag[0].split()).replace(" >", ">")


class Page:
    def __init__(self, response):
        self.response = response
        self.html = TAG.sub(on_one_line, response.text)
        main = self.html.partition("<main")[2].partition("</main>")[0]
        spaced = PUSHED.sub(r"\1", f"<main{main}").replace("<", " <")
        self.text = " ".join(html.unescape(strip_tags(spaced)).split())
        self.links = [html.unescape(link) for link in re.findall(r'<a [^>]*href="([^"]*)"', main)]


@pytest.fixture
def read(db):
    """`read(path, name)` is the page as that player's browser gets it."""

    def read(path, name=None, status=200):
        client = Client()
        if name:
            client.force_login(Player.objects.get(username=name))
        response = client.get(path, follow=status != 302)
        assert response.status_code == status, path
        return Page(response)

    return read


@pytest.fixture
def site(visitor, clock, settings):
    settings.ALLOWED_HOSTS = ["localhost", "testserver"]
    return populate()
