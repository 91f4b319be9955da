from games.models import Game
from solitaire.accounts.models import Player
from solitaire.jobs import registry
from solitaire.jobs.registry import JOBS, QUICK, SOLVER, Job
from solitaire.server.celery import app
from solitaire.site.current import current_site, forget_site
from solitaire.site.models import Site
from tests.support.deals import stock


def job_of(work, queue=QUICK):
    return Job(work, queue=queue)


def test_a_declared_job_is_a_routed_task_and_is_scheduled_or_swept():
    assert {job.name for job in JOBS} <= app.tasks.keys()
    assert app.amqp.router.route({}, "leaderboard.contests.jobs.mine")["queue"].name == SOLVER
    periods = {name: entry["schedule"] for name, entry in app.conf.beat_schedule.items()}
    assert periods == {job.name: job.every for job in JOBS if job.every}
    assert periods[registry.sweep.name] == 5


def test_asking_a_busy_job_has_it_go_round_again_and_not_run_twice_at_once():
    runs = []

    def work():
        runs.append("began")
        if len(runs) == 1:
            job.run()
        runs.append("ended")

    (job := job_of(work)).run()
    assert runs == ["began", "ended"] * 2


def test_the_sweep_goes_on_past_a_job_that_fails(db, monkeypatch):
    done = []
    monkeypatch.setattr(registry, "JOBS", [job_of(lambda: 1 / 0), job_of(lambda: done.append(1))])
    registry.sweep()
    assert done == [1]


def test_the_sweep_goes_on_past_a_query_that_can_find_nothing(db, monkeypatch):
    done = []
    never, always = job_of(lambda: done.append("never")), job_of(lambda: done.append("always"))
    never.when = Player.objects.none
    monkeypatch.setattr(registry, "JOBS", [never, always])
    registry.sweep()
    assert done == ["always"]


def test_beat_can_send_every_task_with_no_arguments():
    for each in JOBS:
        assert app.tasks[each.name].__header__() == 1


def test_the_solvers_jobs_fit_the_six_threads_that_hosts_give_them():
    assert sum(each.in_all for each in {job.running for job in JOBS if job.queue == SOLVER}) <= 6


def test_jobs_that_share_a_thread_take_turns_on_it(monkeypatch):
    runs = []

    def keep_busy():
        if not runs:
            other.run()
        runs.append("busy")
        if len(runs) < 3:
            busy.run()

    busy = job_of(keep_busy)
    other = Job(lambda: runs.append("other"), running=busy.running)
    monkeypatch.setattr(registry, "JOBS", [busy, other])
    busy.run()
    assert runs == ["busy", "busy", "other", "busy"]


def test_the_sweep_passes_over_a_job_that_has_no_rows(ada, monkeypatch):
    done = []
    idle = Job(lambda: done.append("idle"), when=Game.objects.all)
    busy = Job(lambda: done.append("busy"), when=lambda: Player.objects.filter(username="ada"))
    monkeypatch.setattr(registry, "JOBS", [idle, busy])
    registry.sweep()
    assert done == ["busy"]


def test_an_idle_sweep_makes_five_queries(db, clock, settings, django_assert_max_num_queries):
    settings.DAILY_VARIANTS = ["usk"]
    stock("usk")
    registry.sweep()
    settings.DAILY_VARIANTS = None
    Site.objects.update_or_create(pk=current_site().pk, defaults={"dailies": ["usk"]})
    forget_site()
    with django_assert_max_num_queries(5):
        registry.sweep()
