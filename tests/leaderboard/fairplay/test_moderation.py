from datetime import timedelta

import pytest
from django.core.management import call_command

from leaderboard.models import Report, Ruling
from tests.support.contests import USK, board, season_of, sweep, win
from tests.support.fairplay import CONTEST, appoint, win_slowly
from tests.support.tournaments import organise, play
from tests.support.visitors import PASSWORD

FAIR = "board=fair"


@pytest.fixture
def results(ada, ben, clock):
    """Ben's is flagged, and Ada's is honest."""
    win(ben)
    win_slowly(ada, clock, detours=1)
    sweep()


def rule(moderator, player, verdict, query="", status=None, **more):
    cases = moderator.every(f"/cases?{query}") + moderator.every(f"/cases?status=decided&{query}")
    (id,) = (case["id"] for case in cases if case["player"] == player)
    answer = moderator.post(f"/cases/{id}/ruling?{query}", {"verdict": verdict, **more}, status)
    sweep()
    return answer


def report(sender, player, status=201):
    return sender.post("/reports", {"contest": CONTEST, "player": player, "note": "Hm."}, status)


def standings(viewer, season):
    return [row["player"] for row in viewer.every(f"{season}/standings")]


@pytest.mark.long
def test_a_review_clears_a_result_and_the_boards_follow(results, ben, moderator):
    ben.post("/reviews", {"contest": CONTEST, "note": "I am quick."}, 201)
    (case,) = moderator.every("/cases")
    assert (case["player"], case["flags"], case["game"]) == ("ben", ["pace"], None)
    assert [(each["kind"], each["note"]) for each in case["reports"]] == [("review", "I am quick.")]
    assert rule(moderator, "ben", "cleared")["status"] == "decided"
    assert board(ben, query=FAIR) == [(1, "ben"), (2, "ada")]
    assert ben.get(USK)["attempt"]["flags"] == moderator.every("/cases") == []
    call_command("rebuild")
    assert board(ben, query=FAIR) == [(1, "ben"), (2, "ada")]


@pytest.mark.long
def test_a_disqualification_after_the_day_reaches_seasons_and_streaks(
    results, ada, ben, moderator, clock
):
    clock.shift(timedelta(days=1))
    sweep()
    assert standings(ada, "/seasons/2030-03") == ["ada"]
    assert ada.get("/players/ada")["streak"]["best"] == 1
    report(ben, "ada")
    case = rule(moderator, "ada", "disqualified", reason="A copy.")
    assert case["signals"] == ["same_address", "same_line"]
    assert moderator.get(f"/games/{case['game']}")["status"] == "won"
    assert standings(ada, "/seasons/2030-03") == board(ada, query=FAIR) == []
    assert ada.get("/players/ada")["streak"]["best"] == 0
    rule(moderator, "ada", "cleared")
    assert standings(ada, "/seasons/2030-03") == ["ada"]
    call_command("audit")


def test_each_player_is_heard_once_and_a_new_report_reopens_a_case(
    results, ben, cyd, moderator, clock
):
    report(ben, "ada")
    rule(moderator, "ada", "cleared")
    clock.shift(1)
    for sender, waiting in (ben, ["ben"]), (cyd, ["ada", "ben"]):
        report(sender, "ada")
        assert sorted(case["player"] for case in moderator.every("/cases")) == waiting


def test_what_cannot_be_reported_or_reviewed(results, ada, guest, cyd):
    assert "Register" in report(guest, "ada", 403)["detail"]
    assert "your own" in report(ada, "ada", 400)["detail"]
    assert "no result" in report(ada, "cyd", 404)["detail"]
    assert "counts in full" in ada.post("/reviews", {"contest": CONTEST}, 400)["detail"]
    cyd.post("/reviews", {"contest": "nowhere"}, 404)


def test_only_moderators_see_the_queue_and_never_their_own_case(results, ada, ben, moderator):
    (case,) = moderator.every("/cases")
    for path in "/cases", f"/cases/{case['id']}":
        ada.get(path, 403)
    ada.post(f"/cases/{case['id']}/ruling", {"verdict": "cleared"}, 403)
    assert appoint(ben).every("/cases") == []
    refusal = ben.post(f"/cases/{case['id']}/ruling", {"verdict": "cleared"}, 403)
    assert "own result" in refusal["detail"]


@pytest.mark.long
def test_an_organisers_ruling_holds_within_the_club_only(club, results, ada, ben, cyd, clock):
    within, season = f"club={club.rpartition('/')[2]}", season_of(club, ada)
    win(cyd)
    clock.shift(timedelta(days=1))
    sweep()
    report(cyd, "ben")
    (case,) = ada.every(f"/cases?{within}")
    assert [each["sender"] for each in case["reports"]] == [None]
    ben.get(f"/cases?{within}", 403)
    cyd.get(f"/cases?{within}", 404)

    rule(ada, "ben", "cleared", within)
    assert board(ada, query=f"{FAIR}&{within}") == [(1, "ben"), (2, "ada")]
    assert standings(ada, season) == ["ben", "ada"]
    assert board(ada, query=FAIR) == [(1, "ada")]
    assert standings(ada, "/seasons/2030-03") == ["ada"]

    rule(ada, "ben", "disqualified", within)
    assert board(ada, query=within) == [(1, "ada")]
    assert standings(ada, season) == ["ada"]
    assert "ben" in [name for _, name in board(ada, query="board=ranked")]
    call_command("audit")


def test_a_clubs_queue_gives_away_no_tournament_of_another_organiser(club, ada, ben, cyd):
    cup = organise(cyd, ben)
    sweep()
    play(ben, cup)
    sweep()
    assert len(cyd.every(f"/cases?event={cup[1:]}")) == 1
    assert ada.every(f"/cases?club={club.rpartition('/')[2]}") == []


def test_a_club_cannot_undo_the_sites_disqualification(club, results, ada, moderator):
    rule(moderator, "ben", "disqualified")
    refusal = rule(ada, "ben", "cleared", f"club={club.rpartition('/')[2]}", 403)
    assert "cannot undo" in refusal["detail"]


def test_deleting_an_account_takes_what_was_written_by_and_about_it(results, ada, ben, moderator):
    report(ada, "ben")
    report(ben, "ada")
    rule(moderator, "ben", "disqualified", reason="Ben Smith used a solver.")
    ben.delete("/me", {"current_password": PASSWORD})
    assert list(Report.objects.values_list("sender__username", "note")) == [("ada", "")]
    assert Ruling.objects.get().reason == ""
