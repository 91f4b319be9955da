import random
from datetime import timedelta
from itertools import pairwise

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from games.models import Game
from leaderboard.boards.reading import Table
from leaderboard.boards.writing import write_boards
from leaderboard.contests.attempts import disqualify
from leaderboard.models import Attempt, Board, Daily, Row
from solitaire.accounts.models import Player
from solitaire.accounts.players import set_banned
from solitaire.ranking import Tally, by_fewest_moves
from tests.support.contests import DAY, USK, board, give_up, sweep, win
from tests.support.deals import known_deal

pytestmark = pytest.mark.usefixtures("dailies")


def test_wins_rank_by_moves_then_seconds_and_ties_share_a_rank(visitor, clock):
    names = ["wasteful", "slow", "tied-first", "tied-second", "quick"]
    for name, detours, seconds in zip(names, [1, 0, 0, 0, 0], [1, 90, 30.9, 30.1, 10], strict=True):
        player = visitor().register(name)
        player.post(f"{USK}/attempt")
        clock.shift(seconds)
        win(player, detours=detours)
    sweep()
    assert board(player, query="limit=2") == [
        (1, "quick"),
        (2, "tied-first"),
        (2, "tied-second"),
        (4, "slow"),
        (5, "wasteful"),
    ]


def test_resigning_at_once_never_outranks_trying(ada, ben, visitor, clock):
    klondike, line = f"/dailies/{DAY}/klondike", known_deal("klondike").line
    give_up(ada, klondike)
    game = ben.post(f"{klondike}/attempt")
    clock.shift(3000)
    ben.move(game, *line[:-1], *["undo"] * (len(line) - 1), "resign")
    give_up(visitor().register("dealt-only"), klondike, after=0)
    sweep()
    assert board(ada, klondike) == [(1, "ben"), (2, "ada"), (2, "dealt-only")]
    best = ben.get(f"{klondike}/leaderboard")["me"]
    assert (best["won"], best["cleared"], best["revealed"]) == (False, 51, 21)


def test_the_unwon_rank_by_cleared_then_revealed_and_after_every_win():
    results = [
        Tally(True, 52, 21, 20_000, 90_000),
        Tally(False, 5, 0, 900, 900),
        Tally(False, 4, 21, 900, 900),
        Tally(False, 4, 20, 1, 1),
    ]
    assert all(
        by_fewest_moves(better) < by_fewest_moves(worse) for better, worse in pairwise(results)
    )


def test_people_bots_and_guests_are_kept_apart(ada, guest, visitor):
    bot = visitor().register("hal", bot=True)
    win(ada, detours=1), win(bot), win(guest)
    sweep()
    assert board(ada) == [(1, "ada")]
    assert board(ada, query="board=bots") == [(1, "hal")]
    assert board(ada, query="board=shortest") == [(1, "ada"), (1, "hal")]
    page = guest.get(f"{USK}/leaderboard")
    assert (page["total"], page["me"]["rank"], page["me"]["player"]) == (1, 1, guest.name)


def test_registering_after_the_start_does_not_rank_the_attempt(guest):
    win(guest)
    sweep()
    guest.patch("/me", {"username": "cyd", "password": "a long password"})
    sweep()
    assert (board(guest), board(guest, query="board=shortest")) == ([], [(1, "cyd")])


def test_only_your_own_row_names_its_game(ada, ben):
    game = win(ada)
    win(ben, detours=1)
    sweep()
    assert [row["game"] for row in ada.every(f"{USK}/leaderboard")] == [game["id"], None]


def test_the_distribution_counts_wins_by_moves(ada, ben, visitor):
    win(ada), win(ben), give_up(visitor().register("cyd"))
    sweep()
    par = ada.get(USK)["par"]
    assert ada.get(f"{USK}/distribution") == {"wins": [{"moves": par, "players": 2}], "total": 3}


@pytest.mark.parametrize("query", ["board=best", "cursor=x", "limit=-1", "club=%00"])
def test_a_bad_query_is_invalid(stranger, query):
    assert stranger.get(f"{USK}/leaderboard?{query}", 400)["code"] == "invalid"


@pytest.mark.long
@pytest.mark.parametrize("strike", ["disqualify", "ban"])
def test_boards_follow_an_administrator_both_ways(ada, ben, clock, strike):
    win(ada), win(ben, detours=1)
    clock.shift(timedelta(days=1))
    sweep()
    attempt = Attempt.objects.get(player__username="ada")
    for struck, ranked, shortest in [(True, ["ben"], ["ben"]), (False, *[["ada", "ben"]] * 2)]:
        if strike == "ban":
            set_banned(attempt.player, struck)
        else:
            disqualify(attempt, struck)
        sweep()
        assert board(ben) == list(enumerate(ranked, 1))
        assert [name for _, name in board(ben, query="board=shortest")] == shortest


def test_a_burst_of_results_is_ranked_in_one_batch(visitor):
    for number in range(6):
        give_up(visitor().register(f"p{number}"))
    ranked = Board.objects.filter(contest__path=USK[1:], name="ranked")
    before = ranked.get().version
    sweep()
    assert (ranked.get().total, ranked.get().version) == (6, before + 1)


@pytest.mark.parametrize("size", [1, 3, 7, 200])
def test_ranks_read_through_milestones_equal_ranks_counted_in_full(monkeypatch, size):
    monkeypatch.setattr("leaderboard.boards.rank_index.ROWS_A_MILESTONE", 5)
    daily, dice = Daily.objects.get(path=USK[1:]), random.Random(size)
    for number in range(80):
        daily.attempts.create(
            player=Player.objects.create(username=f"p{number}"),
            game=Game.objects.create(),
            state="verified",
            division="ranked",
            ended_at=timezone.now(),
            won=dice.random() < 0.7,
            moves=dice.choice([90] * 10 + list(range(80, 100))),
        )
    write_boards(daily)
    table = Table.of(daily.boards.get(name="ranked"))
    scores = sorted(table.rows.values_list("score", flat=True))
    read, cursor = [], ""
    while cursor is not None:
        rows, cursor = table.page(size, cursor)
        read += [row["rank"] for row in rows]
    assert len(table.milestones) > 5
    assert read == [scores.index(score) + 1 for score in scores]
    for score in {score + step for score in scores for step in (-1, 0, 1)}:
        assert table.rank_of(score) == 1 + sum(other < score for other in scores)


@pytest.mark.long
def test_the_audit_finds_tampering_and_rebuild_mends_it(ada, ben, clock, capsys):
    win(ada), win(ben, detours=1)
    clock.shift(timedelta(days=1))
    sweep()
    before = ada.get(f"{USK}/leaderboard"), ada.get("/seasons/2030-03/standings")
    Attempt.objects.filter(player__username="ben").update(moves=1)
    Row.objects.filter(player__username="ada").delete()
    with pytest.raises(CommandError):
        call_command("audit")
    faults = capsys.readouterr().out
    assert all(what in faults for what in ("The attempt", "The board ranked", "season 2030-03"))
    call_command("rebuild")
    call_command("audit")
    assert (ada.get(f"{USK}/leaderboard"), ada.get("/seasons/2030-03/standings")) == before
