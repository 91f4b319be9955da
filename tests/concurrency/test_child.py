import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial

import psutil
import pytest

from solitaire.concurrency import child as children
from solitaire.concurrency.child import Child, Interrupted, call_solver
from tests.support.waiting import eventually


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def solvers_process():
    return psutil.Process(call_solver(5, partial(os.getpid)))


@pytest.fixture(autouse=True)
def no_idle_children():
    while child := children._take_idle():
        child.close()


def test_it_returns_and_raises_as_the_function_does_and_outlives_a_crash():
    with closing(Child()) as child:
        first = child.call(os.getpid)
        with pytest.raises(ValueError, match="base 2"):
            child.call(int, "9", base=2)
        assert child.call(os.getpid) == first != os.getpid()
        with pytest.raises(Interrupted):
            child.call(os._exit, 1)
        assert child.call(os.getpid) != first


def test_one_child_serves_search_after_search_and_each_hears_its_own_progress():
    first, shares = solvers_process(), []
    busy = "import time\nend = time.process_time() + 0.7\nwhile time.process_time() < end: pass"
    call_solver(2, partial(exec, busy, {}), shares.append)
    heard = list(shares)
    assert heard == sorted(heard)
    assert 0 < heard[-1] < 0.5
    assert (solvers_process(), shares) == (first, heard)


def test_there_are_no_more_children_than_searches_at_once():
    with ThreadPoolExecutor(2) as threads:
        assert len(set(threads.map(lambda _: solvers_process(), range(20)))) <= 2


def test_only_a_childs_first_call_has_time_to_compile(monkeypatch):
    monkeypatch.setattr(children, "GRACE", 0)
    call_solver(0.001, partial(time.sleep, 0.1))
    with pytest.raises(Interrupted):
        call_solver(0.01, partial(time.sleep, 600))


def test_a_child_that_died_while_idle_costs_the_caller_nothing():
    first = solvers_process()
    first.kill()
    assert solvers_process() != first


def test_a_child_ends_when_its_search_or_its_listener_fails():
    for search in (partial(int, "x"), partial(time.sleep, 600)):
        process = solvers_process()
        with pytest.raises(ValueError, match="invalid literal"):
            call_solver(600, search, lambda share: int("x"))
        assert has_ended(process)


def test_an_idle_child_ends(monkeypatch):
    first = solvers_process()
    monkeypatch.setattr(children, "IDLE", 0)
    assert call_solver(5, partial(os.getpid)) == first.pid
    eventually(lambda: has_ended(first))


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
