"""A site that has been lived in for two days, for tests of its pages."""

from datetime import timedelta

import time_machine
from django.db import transaction
from django.test import Client
from django.utils import timezone

from .deals import known_deal, stock
from .visitors import LocalVisitor

MARKUP = "<b>x</b>"


def win(player, game, undos=0):
    line = known_deal("usk").line
    return player.move(game, *[line[0], "undo"] * undos, *line)


@transaction.atomic  # or a running server's sweep would meet yesterday half made
def populate():
    """Ada, who organises a club, came second to Ben in yesterday's Usk, and has won today's.
    Returns the address of every kind of page."""
    from tests.support.contests import sweep

    today = timezone.now().date()
    yesterday = today - timedelta(days=1)
    with time_machine.travel(timezone.now() - timedelta(days=1), tick=False) as clock:
        stock("usk")
        ada, ben, cy = (
            LocalVisitor(Client(SERVER_NAME="localhost")).register(name)
            for name in ("ada", "ben", "cy" * 15)
        )
        club = ada.post("/clubs", {"name": MARKUP})
        ben.post(f"/invitations/{club['invite']}")
        terms = {"name": MARKUP, "first_day": str(yesterday), "last_day": str(today)}
        season = ada.post(f"/clubs/{club['id']}/seasons", terms)
        for undos, player in enumerate((ben, ada, cy)):
            win(player, player.post(f"/dailies/{yesterday}/usk/attempt"), undos)
        races = [ada.post("/races", {"variant": "usk"})["id"]]
        _run(races[0], ada, ben, clock)
        for player in ada, ben:
            win(player, {"id": player.get(f"/races/{races[0]}")["game"]})
            clock.shift(5)
        clock.shift(timedelta(days=1, hours=1))  # the grace hour is over, whatever the time is now
        sweep()
    win(ada, ada.post(f"/dailies/{today}/usk/attempt"))
    ada.new_game(seed=MARKUP)
    ada.post("/tokens", {"label": MARKUP})
    races += [ada.post("/races", {"variant": "usk", "seconds": 3600})["id"] for _ in range(2)]
    with time_machine.travel(timezone.now() - timedelta(seconds=10), tick=False) as clock:
        _run(races[1], ada, ben, clock)
    sweep()
    return {
        "home": "/",
        "day": "/dailies/today",
        "past day": f"/dailies/{yesterday}",
        "daily": f"/dailies/{today}/usk",
        "shortest": f"/dailies/{today}/usk?board=shortest",
        "preparing daily": f"/dailies/{today}/lasker",
        "final daily": f"/dailies/{yesterday}/usk",
        "about a daily": f"/dailies/{yesterday}/usk/about",
        "own deal": "/own-deal",
        "races": "/races",
        "challenge": "/duels/new",
        "final race": f"/races/{races[0]}",
        "running race": f"/races/{races[1]}",
        "lobby": f"/races/{races[2]}",
        "clubs": "/clubs",
        "club": f"/clubs/{club['id']}",
        "invitation": f"/clubs/join/{club['invite']}",
        "season": f"/seasons/{season['id']}",
        "site season": "/seasons",
        "player": "/players/ada",
        "games": "/rules",
        "rules": "/rules/usk-relaxed",
        "lesson": "/rules/usk/lesson",
        "account": "/account",
        "inbox": "/inbox",
        "developers": "/account/developers",
        "sign in": "/signin",
        "sign up": "/signup",
        "recovery": "/recovery",
    }


def _run(race, host, rival, clock):
    rival.post(f"/races/{race}/join")
    host.post(f"/races/{race}/start")
    clock.shift(5)
    host.get(f"/races/{race}")
