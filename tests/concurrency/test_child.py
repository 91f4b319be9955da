import os
import subprocess
import sys
from contextlib import closing
from functools import partial

import psutil
import pytest

from solitaire.concurrency.child import Child, Interrupted, call_solver
from solitaire.engine import VARIANTS, deal
from solitaire.solver import Budget, solve
from tests.support.waiting import eventually


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_it_returns_and_raises_as_the_function_does_and_outlives_a_crash():
    with closing(Child()) as child:
        first = child.call(os.getpid)
        with pytest.raises(ValueError, match="base 2"):
            child.call(int, "9", base=2)
        assert child.call(os.getpid) == first != os.getpid()
        with pytest.raises(Interrupted):
            child.call(os._exit, 1)
        assert child.call(os.getpid) != first


def test_a_long_search_reports_its_progress():
    shares, hopeless = [], deal(VARIANTS["freecell"], "ms11982")
    call_solver(1.5, partial(solve, hopeless, Budget(seconds=1.5)), shares.append)
    assert shares == sorted(shares)
    assert 0 < shares[-1] < 1


def test_a_call_that_overruns_its_budget_is_ended(monkeypatch):
    monkeypatch.setattr("solitaire.concurrency.child.GRACE", 0)
    with pytest.raises(Interrupted):
        call_solver(0.01, partial(sum, range(10**12)))


@pytest.mark.parametrize("wait_for_start", [True, False])
def test_it_runs_at_low_priority_and_dies_with_its_parent(wait_for_start):
    script = """
import functools, time
from solitaire.concurrency.child import call_solver
call_solver(600, functools.partial(time.sleep, 600))
"""
    with subprocess.Popen([sys.executable, "-c", script]) as parent:
        try:
            [child] = eventually(psutil.Process(parent.pid).children)
            if wait_for_start:
                eventually(lambda: child.nice() >= 10)
        finally:
            parent.kill()
        eventually(lambda: has_ended(child))
