import pytest

from leaderboard.contests import verification
from solitaire.jobs.backlogs import RETRY_AFTER
from solitaire.jobs.models import Failure
from tests.support.contests import run_jobs, sweep
from tests.support.deals import stock


@pytest.fixture
def dailies(db, clock, settings):
    """Usk and Klondike are open today, and have deals for the days ahead and for races."""
    settings.DAILY_VARIANTS = ["usk", "klondike"]
    stock("usk", "klondike")


@pytest.fixture
def club(dailies, ada, ben):
    """Ada organises it, and Ben is a member."""
    made = ada.post("/clubs", {"name": "=1+1"}, 201)
    ben.post(f"/invitations/{made['invite']}")
    return f"/clubs/{made['id']}"


@pytest.fixture
def cyd(visitor):
    return visitor().register("cyd")


@pytest.fixture
def fail_adas(monkeypatch, clock):
    """Call it to have her verification fail until it is given up. It returns the remedy."""
    replayed = verification.replayed

    def replay(attempt, *log):
        assert attempt.player.username != "ada"
        return replayed(attempt, *log)

    def mend():
        monkeypatch.undo()
        Failure.objects.all().delete()
        sweep()

    def fail():
        monkeypatch.setattr(verification, "replayed", replay)
        for delay in 0, *RETRY_AFTER:
            clock.shift(delay)
            run_jobs()
        assert Failure.objects.get().retry_at is None
        return mend

    return fail
