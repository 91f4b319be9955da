from solitaire.accounts.models import Player, Token
from solitaire.jobs import leases
from solitaire.jobs.backlogs import Backlog
from solitaire.jobs.registry import Job

TOKENS = Backlog("token", Token.objects.all, lease=30, leased_by="player_id")


def test_a_lease_is_released_only_by_its_holder(db, clock):
    lapsed = leases.take("mining", 30)
    clock.shift(31)
    held = leases.take("mining", 30)
    leases.release(lapsed)
    assert not leases.take("mining", 30)
    leases.release(held)
    assert leases.take("mining", 30)


def test_a_job_with_a_lease_runs_in_one_worker_at_a_time(db):
    runs = []
    job = Job(lambda: (runs.append(1), job()), lease=30)
    job(), job()
    assert len(runs) == 2


def test_claimed_rows_are_not_due_until_their_lease_lapses(ada, ben, clock):
    ada.post("/tokens", {})
    first, second = Player.objects.get(username="ada").tokens.all()
    assert TOKENS.claim(first)
    assert TOKENS.claim(second) is None
    assert (TOKENS.due().get().player.username, TOKENS.claimed().count()) == ("ben", 2)
    clock.shift(30)
    assert TOKENS.due().count() == 3


def test_a_row_that_is_done_cannot_be_claimed(ada):
    token = Token.objects.get()
    Token.objects.all().delete()
    assert TOKENS.claim(token) is None
