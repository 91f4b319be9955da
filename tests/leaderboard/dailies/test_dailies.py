from datetime import timedelta
from hashlib import sha256

import pytest
from django.apps import apps
from django.core.management import call_command

from games.models import Game
from leaderboard.models import Daily
from solitaire.engine import VARIANTS, deal
from tests.support.contests import DAY, USK, board, give_up, sweep, win
from tests.support.deals import known_deal

SEED, LINE = known_deal("usk")


def test_a_daily_is_preparing_until_it_has_a_deal(guest, clock):
    listed = guest.every("/dailies/today")
    assert [daily["variant"] for daily in listed] == [
        "ukrainian",
        "usk",
        "yukonic-plague",
        "queen-victoria",
        "lasker",
        "freecell",
        "klondike",
    ]
    assert {(d["status"], d["commitment"], d["par"]) for d in listed} == {("preparing", None, None)}
    for action in ("attempt", "practice", "solutions"):
        answer = guest.request("POST", f"{USK}/{action}", {"moves": LINE})
        assert (answer.status_code, answer.headers["Retry-After"]) == (503, "5")


@pytest.mark.parametrize("path", ["2030-03-15", "2030-03-15/usk", "soon/usk", f"{DAY}/spider"])
def test_days_to_come_and_unknown_dailies_are_not_found(dailies, stranger, path):
    assert stranger.get(f"/dailies/{path}", 404)["code"] == "not_found"


def test_a_post_must_name_its_day(dailies, ada):
    assert ada.get("/dailies/today/usk") == ada.get(USK)
    assert "YYYY-MM-DD" in ada.post("/dailies/today/usk/attempt", status=400)["detail"]


def test_a_player_has_one_attempt_for_ever(dailies, ada, clock):
    game = ada.post(f"{USK}/attempt", status=201)
    assert (game["sealed"], game["undo"], game["deadline"]) == (True, True, "2030-03-15T01:00:00Z")
    assert ada.post(f"{USK}/attempt", status=200) == game
    clock.shift(timedelta(days=2))
    assert ada.post(f"{USK}/attempt", status=200)["id"] == game["id"]


def test_practice_and_solutions_wait_for_the_attempt_to_end(dailies, ada):
    for _ in ("before it", "during it"):
        for action in ("practice", "solutions"):
            assert ada.post(f"{USK}/{action}", {"moves": LINE}, 409)["code"] == "attempt_required"
        game = ada.post(f"{USK}/attempt")
    ada.move(game, "resign")
    practice = ada.post(f"{USK}/practice", status=201)
    assert (practice["piles"], practice["sealed"]) == (game["piles"], True)


def test_an_attempt_across_midnight_counts_for_its_own_day(dailies, ada, ben, clock):
    clock.move_to("2030-03-14T23:59:00Z")
    ada.post(f"{USK}/attempt", status=201)
    clock.shift(120)
    assert ada.get(USK)["status"] == "closed"
    assert ben.post(f"{USK}/attempt", status=409)["code"] == "closed"
    win(ada)
    assert ada.post(f"{USK}/solutions", {"moves": LINE[:5]}, 409)["code"] == "closed"
    sweep()
    assert ada.get(f"{USK}/leaderboard")["me"]["seconds"] == 120
    assert board(ada, query="board=shortest") == [(1, "ada")]
    assert board(ada, "/dailies/today/usk") == []
    ada.post("/dailies/2030-03-15/usk/attempt", status=201)


def test_a_move_after_the_deadline_is_refused_before_any_sweep(dailies, ada, clock):
    game = ada.post(f"{USK}/attempt")
    clock.move_to("2030-03-15T00:59:59Z")
    ada.move(game, LINE[0], seq=0)
    clock.shift(1)
    assert ada.move(game, LINE[1], seq=1, status=409)["code"] == "game_over"
    assert ada.move(game, LINE[0], seq=0)["ending"] == "expired"
    events = ada.every(f"/games/{game['id']}/events")
    assert [event["type"] for event in events] == ["dealt", "moved", "expired"]


def test_a_final_daily_gives_up_its_secrets(dailies, ada, stranger, clock):
    game = win(ada)
    practice = ada.post(f"{USK}/practice")
    commitment = stranger.get(USK)["commitment"]
    clock.move_to("2030-03-15T00:59:59Z")
    sweep()
    assert (stranger.get(USK)["status"], stranger.get(USK)["seed"]) == ("closed", None)
    clock.shift(1)
    sweep()
    daily = stranger.get(USK)
    assert (daily["status"], daily["seed"], daily["par"]) == ("final", SEED, len(LINE))
    assert sha256(f"usk:{SEED}".encode()).hexdigest() == commitment
    assert stranger.get(f"{USK}/leaderboard")["results"][0]["game"] == game["id"]
    assert stranger.get(f"/games/{game['id']}")["layout"] == deal(VARIANTS["usk"], SEED).layout()
    assert stranger.get(f"/games/{practice['id']}")["sealed"] is False
    assert stranger.get(f"/games/{daily['solver_game']}")["moves"] == len(LINE)


def test_a_final_board_never_changes(dailies, ada, guest, clock):
    win(guest)
    clock.shift(timedelta(days=1))
    sweep()
    assert ada.move(ada.post(f"{USK}/practice", status=201), *LINE)["sealed"] is False
    guest.patch("/me", {"username": "late", "password": "a long password"})
    sweep()
    assert board(ada) == board(ada, query="board=shortest") == []


def test_a_server_that_was_off_for_three_days_catches_up(dailies, ada, ben, clock):
    win(ada)
    ben.move(ben.post(f"{USK}/attempt"), *LINE[:40])
    clock.shift(timedelta(days=3))
    sweep()
    assert [ada.get(f"/dailies/2030-03-{day}/usk")["status"] for day in range(14, 18)] == [
        "final",
        "final",
        "final",
        "open",
    ]
    assert board(ada) == [(1, "ada"), (2, "ben")]
    assert Daily.objects.latest("day").day.isoformat() == "2030-03-24"
    assert not Game.objects.filter(sealed=True).exists()
    call_command("audit")


def test_a_day_that_never_had_a_deal_is_dropped(db, clock, stranger):
    sweep()
    clock.shift(timedelta(days=1))
    sweep()
    assert stranger.every(f"/dailies/{DAY}") == []


@pytest.mark.parametrize("days", [0, 1])
def test_a_job_that_runs_twice_changes_nothing(dailies, ada, ben, clock, days):
    def everything():
        return {model: list(model.objects.order_by("pk").values()) for model in apps.get_models()}

    win(ada)
    give_up(ben)
    ben.post(f"{USK}/solutions", {"moves": LINE[:9]})
    clock.shift(timedelta(days=days))
    sweep()
    once = everything()
    sweep()
    assert everything() == once
