"""Honest and dishonest results in today's Usk."""

from django.test import Client

from solitaire.accounts.models import Player

from .contests import USK
from .deals import known_deal
from .visitors import LocalVisitor

CONTEST = USK[1:]


def win_slowly(player, clock, *, minutes=5, detours=0):
    line, game = known_deal("usk").line, player.post(f"{USK}/attempt")
    clock.shift(60 * minutes)
    return player.move(game, *[line[0], "undo"] * detours, *line)


def browser():
    """A client that has seen a page, and so holds the site's cookies."""
    client = Client()
    client.get("/signin")
    return client


def in_browser(client, player):
    same = LocalVisitor(client)
    same.token, same.name = player.token, player.name
    return same


def appoint(player):
    Player.objects.filter(username=player.name).update(is_staff=True, is_superuser=True)
    return player
