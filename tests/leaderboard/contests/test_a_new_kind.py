"""A kind of contest plugs in: this one is defined here, and nowhere else."""

from datetime import timedelta

import pytest
from django.core.management import call_command
from django.utils import timezone

from leaderboard.boards.kinds import RankedKind
from leaderboard.boards.reading import Table
from leaderboard.contests.attempts import start_attempt
from leaderboard.contests.kinds import KINDS
from leaderboard.models import Contest
from solitaire.accounts.models import Player
from tests.support.contests import sweep
from tests.support.deals import known_deal


@pytest.fixture
def marathons():
    class Marathon(RankedKind[Contest]):
        """The longest win is the best."""

        name, model, boards = "marathons", Contest, ("ranked",)

        def score(self, tally):
            return 10**6 - tally.moves * tally.won

    yield KINDS["marathons"]
    del KINDS["marathons"]


def test_it_is_dealt_played_verified_ranked_and_made_final(marathons, dailies, clock, ada, ben):
    ends = timezone.now() + timedelta(minutes=10)
    marathons.create(marathon := Contest(path="marathons/1", variant="usk", due_at=ends))
    sweep()
    marathon.refresh_from_db()
    line, games = known_deal("usk").line, {}
    for detours, runner in enumerate((ada, ben)):
        game, _ = start_attempt(marathon, Player.objects.get(username=runner.name))
        games[runner] = runner.move({"id": game.id}, *[line[0], "undo"] * detours, *line)["id"]
    sweep()
    rows, _ = Table.of(marathon.boards.get()).page(10)
    assert [(row["rank"], row["player"]) for row in rows] == [(1, "ben"), (2, "ada")]
    assert ada.get(f"/games/{games[ben]}", 403)["code"] == "sealed"

    clock.move_to(ends)
    sweep()
    marathon.refresh_from_db()
    assert marathon.is_final
    assert ada.get(f"/games/{games[ben]}")["seed"] == marathon.deal.seed
    assert ada.get(f"/games/{marathon.solver_game_id}")["status"] == "won"
    call_command("audit")
