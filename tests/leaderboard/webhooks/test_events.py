from datetime import timedelta
from importlib import import_module

import pytest
from django.apps import apps
from django.utils import timezone
from standardwebhooks import Webhook

from games.models import Invention
from leaderboard.contests.jobs import finalise_contests
from leaderboard.dailies.days import schedule_dailies
from leaderboard.models import Delivery
from leaderboard.webhooks.deliveries import REMEMBERED_FOR
from leaderboard.webhooks.jobs import announce_results, tidy
from solitaire.accounts.models import Player
from solitaire.accounts.players import set_banned
from tests.support.contests import DAY, USK, run_jobs, sweep, win
from tests.support.deals import known_deal
from tests.support.inventions import invent, review_all, shorten_reviews, winning_line
from tests.support.tournaments import organise, play
from tests.support.visitors import PASSWORD

TOURNAMENTS = ["tournament.scheduled", "tournament.started", "tournament.final"]
pytestmark = pytest.mark.usefixtures("dailies")


@pytest.mark.long
def test_a_daily_is_announced_once_as_it_opens_and_once_with_its_result(receiver, hook, ada, clock):
    secret = hook(ada, "daily.opened", "daily.final", variants=["usk"])["secret"]
    win(ada)
    sweep()
    ((_, headers, body),) = receiver.requests
    opened = Webhook(secret).verify(body, headers)
    assert (opened["type"], opened["data"]["daily"]["attempt"]) == ("daily.opened", None)
    assert opened["data"]["url"] == f"http://testserver/dailies/{DAY}/usk"
    assert known_deal("usk").seed.encode() not in body

    clock.shift(14 * 3600)
    sweep()
    sweep()
    told = {(each["type"], each["data"]["daily"]["day"]): each for each in receiver.heard()}
    assert len(receiver.heard()) == len(told) == 3
    assert [row["player"] for row in told["daily.final", DAY]["data"]["results"]] == ["ada"]


@pytest.mark.long
def test_a_daily_names_no_winner_while_a_game_has_no_verdict(
    receiver, hook, client, ada, ben, clock, fail_adas
):
    hook(ben, variants=["usk"])
    win(ada), win(ben, detours=3)
    mend = fail_adas()
    clock.shift(14 * 3600)
    run_jobs()
    assert (ben.get(USK)["status"], Delivery.objects.count()) == ("final", 0)
    client.force_login(Player.objects.get(username="ben"))
    assert "Compare with the winner" not in client.get(USK).text
    mend()
    (message,) = receiver.heard()
    assert [row["player"] for row in message["data"]["results"]] == ["ada", "ben"]
    assert "Compare with the winner" in client.get(USK).text


def test_a_past_daily_is_not_announced_after_an_upgrade_or_once_forgotten(hook, ada, clock):
    sweep()
    clock.shift(14 * 3600)
    finalise_contests()
    migration = import_module("leaderboard.migrations.0012_presence_and_tournament_rules")
    migration.announce_no_past_daily(apps, None)
    hook(ada)
    for wait in 0, REMEMBERED_FOR + timedelta(seconds=1):
        clock.shift(wait)
        tidy(), announce_results()
        assert not Delivery.objects.exists()


@pytest.mark.long
@pytest.mark.parametrize(
    ("entry", "hearers"),
    [("public", {"ada", "ben", "cyd"}), ("club", {"ada", "ben"}), ("link", {"ada"})],
)
def test_a_tournament_reaches_only_those_who_can_list_it(
    receiver, hook, club, ada, ben, cyd, clock, entry, hearers
):
    for player in ada, ben, cyd:
        hook(player, *TOURNAMENTS, path=f"/{player.name}")
    hook(cyd, *TOURNAMENTS, path="/own", public_tournaments=False)
    whose = {"club": club.rpartition("/")[2]} if entry == "club" else {}
    path = organise(ada, ada, starts_in=60, entry=entry, **whose)
    for seconds in 0, 60:
        clock.shift(seconds)
        sweep()
    play(ada, path)
    clock.shift(3600)
    sweep()
    assert Delivery.objects.count() == 3 * len(hearers)
    for name in hearers:
        assert [each["type"] for each in receiver.heard(f"/{name}")] == TOURNAMENTS
    assert receiver.heard("/ada")[-1]["data"]["results"][0]["wins"] == 1


def test_one_who_has_left_the_club_is_not_sent_what_was_waiting(receiver, hook, club, ada, ben):
    id = hook(ben, "tournament.scheduled")["id"]
    organise(ada, entry="club", club=club.rpartition("/")[2])
    ada.delete(f"{club}/members/ben")
    sweep()
    assert receiver.requests == []
    assert ben.get(f"/webhooks/{id}/deliveries")["results"][0]["status"] == "failed"


@pytest.mark.long
def test_in_a_chat_a_name_mentions_and_links_nobody(receiver, hook, ada, clock):
    for format in "discord", "slack":
        hook(ada, *TOURNAMENTS, "daily.opened", "daily.final", path=f"/{format}", format=format)
    path = organise(ada, ada, name="@everyone <@1> <!here> [x](http://x.test) y.test")
    sweep()
    play(ada, path)
    win(ada)
    clock.shift(14 * 3600)
    for _ in range(3):
        sweep()
    assert all(each["allowed_mentions"] == {"parse": []} for each in receiver.heard("/discord"))
    discord = "\n".join(each["content"] for each in receiver.heard("/discord"))
    slack = "\n".join(each["text"] for each in receiver.heard("/slack"))
    for text, first in (discord, r"1\."), (slack, "1."):
        assert f"is final.\n{first} ada, 1 win\nhttp://testserver{path}" in text
        assert f"{first} ada, {len(known_deal('usk').line)} moves" in text
        assert not any(
            part in text for part in ("@everyone", "<@1>", "<!here>", "http://x", "y.test")
        )


def test_a_chat_hears_of_an_invented_daily_and_a_winner_in_any_script(
    receiver, hook, visitor, ada, clock, monkeypatch
):
    shorten_reviews(monkeypatch)
    id = invent(ada, name="Ґра <!here>")["id"]
    review_all()
    Invention.objects.update(listed=True, has_daily=True)
    hook(ada, "daily.opened", "daily.final", variants=[id], format="slack")
    schedule_dailies()
    sweep()
    sara = visitor().register("שרה")
    game = sara.post(f"/dailies/{DAY}/{id}/attempt")
    clock.shift(600)
    sara.move(game, *winning_line(game))
    clock.shift(14 * 3600)
    sweep()
    sweep()
    told = "\n".join(each["text"] for each in receiver.heard())
    assert f"The Ґра &lt;!here&gt; daily of {DAY} is open." in told
    assert "is final.\n1. \u2068שרה\u2069, " in told


def test_a_ban_silences_webhooks_and_leaving_deletes_them(receiver, hook, ada, ben):
    for player in ada, ben:
        player.post(f"/webhooks/{hook(player, 'daily.opened')['id']}/ping")
    set_banned(Player.objects.get(username="ada"), True)
    ben.delete("/me", {"current_password": PASSWORD})
    sweep()
    assert receiver.requests == []
    assert [each.webhook.player.name_before_ban for each in Delivery.objects.all()] == ["ada"]


def test_discord_shows_a_tournaments_start_in_each_readers_zone(receiver, hook, ada):
    hook(ada, "tournament.scheduled", format="discord")
    organise(ada, starts_in=60)
    sweep()
    (message,) = receiver.heard()
    assert f"It starts on <t:{int(timezone.now().timestamp()) + 60}:F>." in message["content"]
