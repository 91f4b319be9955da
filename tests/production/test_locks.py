"""No two things that can happen at once deadlock, or fail each other."""

from contextlib import nullcontext
from datetime import date, timedelta
from functools import partial
from itertools import product

import pytest
from django.db import connection

from games.advice import hints
from games.advice.jobs import run_searches
from games.log.moves import make_moves
from games.models import Game
from leaderboard.boards.jobs import rank_pending
from leaderboard.boards.receivers import rerank_everywhere
from leaderboard.clubs import membership
from leaderboard.contests.attempts import disqualify
from leaderboard.contests.jobs import finalise_contests, verify_attempts
from leaderboard.dailies.jobs import judge_solutions
from leaderboard.dailies.practice import start_practice
from leaderboard.duels.rematches import ask_for_rematch
from leaderboard.fairplay.moderation import Jurisdiction, rule
from leaderboard.fairplay.reports import report_result
from leaderboard.models import Attempt, Bout, Case, Club, Daily, Race, Series, Tournament
from leaderboard.races import lobbies
from leaderboard.races.jobs import advance_races, tend_lobbies
from leaderboard.races.rematches import rematch
from leaderboard.ratings.jobs import replay_bouts
from leaderboard.seasons.jobs import compute_seasons
from leaderboard.seasons.lifecycle import create_season
from leaderboard.seasons.standings import seasons_changed
from leaderboard.series.jobs import advance_series
from leaderboard.series.organisers import step_down_everywhere
from leaderboard.tournaments.entries import rule_on_entrant
from leaderboard.tournaments.jobs import score_tournaments
from leaderboard.tournaments.lifecycle import amend_tournament
from solitaire.accounts import players
from solitaire.accounts.models import Player
from solitaire.engine import RESIGN
from solitaire.solver.advice import Hint
from tests.support.contests import DAY, USK, give_up, sweep, win
from tests.support.deals import stock
from tests.support.duels import live_duel
from tests.support.tournaments import organise, play, repeat
from tests.support.visitors import PASSWORD

from .interleaving import errors_when_interleaved, remembered_rows

pytestmark = [
    pytest.mark.skipif(connection.vendor != "postgresql", reason="`make test-postgres` runs these"),
    pytest.mark.usefixtures("stocked"),
]


@pytest.fixture
def stocked(committing, clock, settings):
    settings.DAILY_VARIANTS = ["usk"]
    stock("usk", copies=12)


def player(visitor):
    return Player.objects.registered_as(visitor.name).get()


def attempt(visitor):
    return Attempt.objects.get(player=player(visitor))


def check_every_pair(**actions):
    with remembered_rows() as put_back:
        failures = {
            f"{first} against {second}: {str(error).splitlines()[0]}"
            for first, second in product(actions, repeat=2)
            for error in errors_when_interleaved(actions[first], actions[second], put_back)
        }
    assert not failures, "\n".join(sorted(failures))


def started_race(host, other):
    code = host.post("/races", {"variant": "usk", "seconds": 600})["id"]
    other.post(f"/races/{code}/join")
    host.post(f"/races/{code}/start")
    return Race.objects.get(code=code)


def finished_race(host, other, clock):
    race = started_race(host, other)
    clock.shift(lobbies.COUNTDOWN)
    for racer in host, other:
        racer.move({"id": racer.get(f"/races/{race.code}")["game"]}, "resign")
    verify_attempts()
    return race


def test_verifying_and_ranking(ada, ben):
    give_up(ada)
    give_up(ben)
    verify_attempts()
    for claimant in ben, ada:
        claimant.post(f"{USK}/solutions", {"moves": ["t1-t2"]})
    Attempt.objects.update(state=Attempt.State.PENDING)
    check_every_pair(
        verify=verify_attempts,
        judge=judge_solutions,
        rank=rank_pending,
        disqualify=lambda: disqualify(attempt(ada)),
        ban=lambda: players.set_banned(player(ada), True),
    )


def test_a_daily_becoming_final(ada, ben, clock):
    win(ada)
    membership.create_club(player(ada), "Patience")
    day = date.fromisoformat(DAY)
    create_season(Club.objects.get(), name="Spring", first_day=day, last_day=day)
    sweep()
    clock.shift(timedelta(days=1))
    check_every_pair(
        finalise=finalise_contests,
        practise=lambda: start_practice(Daily.objects.get(day=DAY), player(ada)),
        join_club=lambda: membership.join_club(Club.objects.get(), player(ben)),
    )


def test_changing_a_final_daily_and_its_seasons(ada, clock):
    give_up(ada)
    club = membership.create_club(player(ada), "Patience")
    day = date.fromisoformat(DAY)
    create_season(club, name="Spring", first_day=day, last_day=day)
    sweep()
    clock.shift(timedelta(days=1))
    sweep()
    her = player(ada).pk
    rerank_everywhere(player(ada), affects_results=True)
    seasons_changed(club.seasons.all())
    check_every_pair(
        rank=rank_pending,
        compute_seasons=compute_seasons,
        close_club=lambda: membership.leave_club(club, Player.objects.get(pk=her)),
        delete_account=lambda: players.delete_account(Player.objects.get(pk=her)),
    )


def test_rulings(ada, ben, clock):
    give_up(ada)
    club = membership.create_club(player(ben), "Patience")
    membership.join_club(club, player(ada))
    day = date.fromisoformat(DAY)
    create_season(club, name="Spring", first_day=day, last_day=day)
    clock.shift(timedelta(days=1))
    sweep()
    report_result(player(ben), USK[1:], "ada")
    rerank_everywhere(player(ada), affects_results=True)
    check_every_pair(
        rank=rank_pending,
        for_the_site=lambda: rule(Case.objects.get(), Jurisdiction(player(ben)), "disqualified"),
        for_the_club=lambda: rule(
            Case.objects.get(), Jurisdiction(player(ben), club), "disqualified"
        ),
    )


def test_a_tournament(ada, ben, clock):
    path = organise(ada, ada, ben)
    sweep()
    play(ben, path, resign_after=0)
    play(ada, path, resign_after=0)
    sweep()
    Attempt.objects.update(state=Attempt.State.PENDING)
    cup = Tournament.objects.get()
    clock.shift(3600)
    check_every_pair(
        settle=lambda: (verify_attempts(), score_tournaments(), finalise_contests()),
        remove=lambda: rule_on_entrant(cup, player(ada), player(ben), "removed", "Why not"),
        ban=lambda: players.set_banned(player(ada), True),
    )


def test_a_clubs_tournament_with_a_game_going_on(ada, ben):
    made = ada.post("/clubs", {"name": "Club"})
    ben.post(f"/invitations/{made['invite']}")
    path = organise(ada, ben, club=made["id"])
    sweep()
    play(ben, path, resign_after=0)
    game = ben.post(f"{path}/rounds/2/attempt")["id"]
    cup = Tournament.objects.get()
    check_every_pair(
        settle=lambda: (verify_attempts(), score_tournaments(), finalise_contests()),
        resign=lambda: make_moves(Game.objects.get(pk=game), [RESIGN]),
        remove=lambda: membership.remove_member(cup.club, player(ben)),
        end=lambda: amend_tournament(cup, "Over", cup.starts_at),
    )


def test_two_workers_make_a_series_one_next_event(ada, clock):
    repeat(ada)
    clock.shift(60)

    def make_the_next():
        advance_series()
        assert Tournament.objects.count() == 2

    check_every_pair(advance=make_the_next)


def test_a_former_organiser_leaves_while_the_club_closes(ada, ben):
    made = ada.post("/clubs", {"name": "Club"})
    ben.post(f"/invitations/{made['invite']}")
    for _ in range(2):
        repeat(ada, club=made["id"])
    # However the club's events are taken, the first is that of the last series.
    last_first = Series.objects.order_by("-pk")
    for series, event in zip(last_first, Tournament.objects.order_by("pk"), strict=True):
        Tournament.objects.filter(pk=event.pk).update(series=series)
    ada.patch(f"/clubs/{made['id']}", {"organiser": "ben"})
    ada.delete(f"/clubs/{made['id']}/members/ada")
    step_down = partial(step_down_everywhere, player(ada))
    close_club = partial(membership.leave_club, Club.objects.get(), player(ben))
    with remembered_rows() as put_back:
        assert not list(errors_when_interleaved(step_down, close_club, put_back))


def test_a_duel_being_rated_and_played_again(ada, ben, clock):
    live_duel(ada, ben, clock)
    Bout.objects.update(stale=True)
    check_every_pair(
        rate=replay_bouts,
        disqualify=lambda: disqualify(attempt(ada)),
        ours=lambda: ask_for_rematch(player(ada).seats.earliest("pk"), player(ada), ""),
        theirs=lambda: ask_for_rematch(player(ben).seats.earliest("pk"), player(ben), ""),
    )


def test_a_race_starting(ada, guest, clock):
    started_race(ada, guest)
    joiner = player(guest).pk
    clock.shift(lobbies.COUNTDOWN)
    check_every_pair(
        advance=advance_races,
        register=lambda: players.register(Player.objects.get(pk=joiner), "cleo", PASSWORD),
        disqualify=lambda: disqualify(attempt(ada)),
    )


def test_a_race_becoming_final(ada, ben, clock):
    race = finished_race(ada, ben, clock)
    check_every_pair(
        finalise=finalise_contests,
        rematch=lambda: rematch(race, player(ada)),
        disqualify=lambda: disqualify(attempt(ben)),
    )


def test_a_rematchs_lobby_closing(ada, ben, clock):
    race = finished_race(ada, ben, clock)
    finalise_contests()
    lobby = rematch(race, player(ada))
    clock.shift(2 * lobbies.ABANDONED)
    check_every_pair(
        expire=tend_lobbies,
        leave=lambda: lobbies.leave_race(lobby, player(ada)),
        join=lambda: lobbies.join_race(lobby, player(ben)),
        rematch=lambda: rematch(race, player(ben)),
    )


def test_hints(ada, monkeypatch):
    monkeypatch.setattr(hints, "call_solver", lambda *_: Hint("unknown"))
    monkeypatch.setattr("games.advice.jobs._choosing", nullcontext())  # as in two workers
    id = ada.new_game()["id"]
    ada.post(f"/games/{id}/hints")
    ada.move({"id": id}, ada.get(f"/games/{id}")["legal"][0])
    check_every_pair(
        ask=lambda: hints.ask_for_hint(player(ada), Game.objects.get(pk=id)),
        search=run_searches,
        resign=lambda: make_moves(Game.objects.get(pk=id), [RESIGN]),
    )
