import re
from datetime import timedelta

import pytest
from django.contrib import admin
from django.contrib.auth.models import Permission
from django.test import Client

from games.models import Game
from leaderboard.models import Attempt, Series, Solution
from leaderboard.races.progress import versions
from solitaire.accounts.jobs import tidy
from solitaire.accounts.models import Player
from solitaire.site.models import Invitation
from tests.support.contests import board, give_up, sweep, win
from tests.support.deals import known_deal, stock
from tests.support.throttles import set_limit
from tests.support.tournaments import events, repeat
from tests.support.visitors import PASSWORD


@pytest.fixture(autouse=True)
def stocked(visitor, clock, settings):
    settings.DAILY_VARIANTS = ["usk"]
    stock("usk", copies=12)


@pytest.fixture
def boss(client):
    client.force_login(Player.objects.create_superuser("boss", PASSWORD))
    return client


def act(staff, action, row):
    page = f"/admin/{row._meta.app_label}/{row._meta.model_name}/"
    response = staff.post(page, {"action": action, "_selected_action": row.pk})
    sweep()
    return response


def every_page():
    yield "/admin/"
    for model in admin.site._registry:
        listing = f"/admin/{model._meta.app_label}/{model._meta.model_name}/"
        yield from (listing, f"{listing}?q=ada")
        for pk in model._default_manager.values_list("pk", flat=True):
            yield from (f"{listing}{pk}/change/", f"{listing}{pk}/history/")


def test_boards_follow_a_disqualification_and_its_reversal(boss, ada, ben):
    win(ada)
    win(ben, detours=1)
    sweep()
    hers = Attempt.objects.get(player__username="ada")
    act(boss, "strike_out", hers)
    assert board(ben) == board(ben, query="board=shortest") == [(1, "ben")]
    assert "Disqualified" in boss.get(f"/admin/leaderboard/attempt/{hers.pk}/history/").text
    act(boss, "put_back", hers)
    assert board(ben) == [(1, "ada"), (2, "ben")]


def test_what_is_done_to_a_series_reaches_its_events(boss, ada, clock):
    path = repeat(ada, starts_in=0, entry="public", description="Rude", notice="Ruder")
    series, (running, coming) = Series.objects.get(), events(ada, path)
    act(boss, "erase_texts", series)
    for each in map(ada.get, (path, running, coming)):
        assert (each["description"], each["notice"]) == ("", "")
    act(boss, "unlist", series)
    assert [ada.get(each)["entry"] for each in (path, coming)] == ["link", "link"]
    act(boss, "end", series)
    assert (ada.get(path)["status"], events(ada, path)) == ("ended", [running])


def test_a_solution_can_be_disqualified_alone(boss, ada):
    win(ada)
    sweep()
    act(boss, "strike_out", Solution.objects.get())
    assert (board(ada), board(ada, query="board=shortest")) == ([(1, "ada")], [])


def test_a_races_watchers_hear_of_a_disqualification(boss, ada):
    code = ada.post("/races", {"variant": "usk", "seconds": 60})["id"]
    before = versions([code])[code]
    act(boss, "strike_out", Attempt.objects.get())
    assert versions([code])[code] > before


def test_a_banned_player_is_shut_out_and_leaves_the_boards(boss, ada, ben):
    give_up(ada)
    her = Player.objects.get(username="ada")
    act(boss, "ban", her)
    assert board(ben) == []
    assert ada.get("/me", 403)["detail"] == "This account is banned"
    act(boss, "unban", her)
    assert board(ada) == [(1, "ada")]


def test_a_superuser_cannot_be_banned(boss):
    act(boss, "ban", Player.objects.get(username="boss"))
    assert not Player.objects.get(username="boss").is_banned


def test_staff_may_do_only_what_they_were_given(client, ada):
    clerk, her = Player.objects.create(username="clerk", is_staff=True), Player.objects.first()
    clerk.user_permissions.add(Permission.objects.get(codename="view_player"))
    client.force_login(clerk)
    act(client, "ban", her)
    ada.get("/me", 200)
    clerk.user_permissions.add(Permission.objects.get(codename="change_player"))
    act(client, "ban", her)
    ada.get("/me", 403)
    promotion = client.post(f"/admin/accounts/player/{her.pk}/change/", {"is_staff": "on"})
    assert promotion.status_code == 403


def test_a_superuser_appoints_staff(boss, ada):
    her = Player.objects.get(username="ada")
    boss.post(f"/admin/accounts/player/{her.pk}/change/", {"is_staff": "on", "username": "eve"})
    her.refresh_from_db()
    assert (her.is_staff, her.username) == (True, "ada")


def test_no_page_shows_a_seed_a_card_or_a_winning_move(boss, ada):
    win(ada)
    sweep()
    Invitation.objects.create(label="Friends")
    seed, line = known_deal("usk")
    for page in every_page():
        response = boss.get(page, follow=True)
        assert response.status_code == 200, page
        for secret in (seed, *line, "layout", "argon2", "md5$"):
            assert secret not in response.text, page


def test_no_page_has_a_script_or_a_style_that_the_policy_would_block(boss, ada, ben):
    give_up(ada)
    Invitation.objects.create(label="Friends")
    repeat(ada)
    ben.post("/me/following/ada"), ben.post("/me/blocks/boss")
    ben.post("/duels", {"variant": "usk", "opponent": "ada"})
    for page in every_page():
        response = boss.get(page, follow=True)
        assert response.status_code == 200, page
        html = response.text
        assert not re.search(r"<script(?![^>]* src=)|<style| style=| on[a-z]+=", html), page


@pytest.mark.parametrize(
    "query",
    [
        "games/game/?seed__startswith=a",
        "games/game/?deal__seed__startswith=a",
        "leaderboard/solution/?line__contains=t1",
        "accounts/player/?password__startswith=a",
    ],
)
def test_a_filter_cannot_spell_out_a_secret(boss, query):
    assert boss.get(f"/admin/{query}").status_code == 400


def test_the_filters_that_are_offered_work(boss, ada):
    game = ada.new_game()["id"]
    assert game in boss.get("/admin/games/game/?status__exact=active&sealed__exact=0").text
    assert game not in boss.get("/admin/games/game/?status__exact=won").text
    assert boss.get("/admin/leaderboard/daily/?variant=usk").status_code == 200


def test_a_game_shows_its_events_and_cannot_be_changed(boss, ada):
    game = ada.new_game()
    ada.move(game, game["legal"][0])
    give_up(ada)
    assert (
        f"<td>{game['legal'][0]}</td>" in boss.get(f"/admin/games/game/{game['id']}/change/").text
    )
    for row in Game.objects.get(pk=game["id"]), Attempt.objects.get():
        page = f"/admin/{row._meta.app_label}/{row._meta.model_name}"
        for path in f"{row.pk}/change/", f"{row.pk}/delete/", "add/":
            assert boss.post(f"{page}/{path}", {"moves": 1, "post": "yes"}).status_code == 403


def test_signing_in_is_throttled(settings, monkeypatch):
    settings.THROTTLE = True
    set_limit(monkeypatch, "sign-ins to one account", 2)
    Player.objects.create_superuser("boss", PASSWORD)
    client = Client(REMOTE_ADDR="192.0.2.77")
    answers = [
        client.post("/admin/login/", {"username": name, "password": password})
        for name, password in [("boss", "wrong"), (" BOSS", "wrong"), ("boss", PASSWORD)]
    ]
    assert [answer.status_code for answer in answers] == [200, 200, 429]
    assert answers[-1]["Retry-After"]


def test_only_guests_who_never_played_are_tidied_away(visitor, ada, clock):
    idle, played, waiting, returning = (visitor().sign_up() for _ in range(4))
    played.new_game()
    waiting.post("/races", {"variant": "usk", "seconds": 60})
    clock.shift(timedelta(days=6))
    returning.get("/me")
    recent = visitor().sign_up()
    clock.shift(timedelta(days=2))
    tidy()
    kept = {visitor.name for visitor in (ada, played, waiting, returning, recent)}
    assert set(Player.objects.values_list("username", flat=True)) == kept
    idle.get("/me", 401)
