import json
import subprocess
import sys

import psutil
import pytest

from solitaire.engine import VARIANTS, deal, parse_moves, replay
from solitaire.solver.shipped import shipped_deals
from tests.support.waiting import eventually

CHILD = [sys.executable, "-m", "solitaire.solver.child"]
LONG_JOB = {"job": "mine", "variant": "freecell", "seconds": 600, "shorten_seconds": 600}


def run(text):
    return subprocess.run(CHILD, input=text + "\n", capture_output=True, text=True, timeout=120)


def ask(**request):
    return json.loads(run(json.dumps(request)).stdout)


def position(id, seed):
    opening = deal(VARIANTS[id], seed)
    return {"variant": id, "layout": opening.layout(), "redeals_left": opening.redeals_left}


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_it_mines():
    answer = ask(job="mine", variant="usk", seconds=60, shorten_seconds=0.05, hard=True)
    assert set(answer) == {"seed", "line", "shortest"}
    assert replay(deal(VARIANTS["usk"], answer["seed"]), parse_moves(answer["line"])).won
    assert ask(job="mine", variant="usk", seconds=0, shorten_seconds=0) == {"seed": None}


def test_it_hints():
    seed, line = shipped_deals("usk")[0]
    request = {"job": "hint", "line": [], "known": None}
    answer = ask(**request | {"known": line}, **position("usk", seed), seconds=0)
    assert answer == {"verdict": "winnable", "move": line[0], "line": line}
    answer = ask(**request, **position("ukrainian", "1"), seconds=30)
    assert answer == {"verdict": "unwinnable", "undo_to": None}
    assert ask(**request, **position("usk", seed), seconds=0) == {"verdict": "unknown"}


def test_it_analyses():
    seed, line = shipped_deals("usk")[0]
    moves = [line[0], "undo"]
    assert ask(job="analyse", **position("usk", seed), moves=moves, known=line, seconds=0) == {
        "verdicts": ["winnable"] * 3,
        "losing_move": None,
        "better_line": line,
        "best_line": line,
    }


@pytest.mark.parametrize("text", ["", "[]", '{"job": "dance"}', '{"job": "mine", "variant": "x"}'])
def test_a_bad_request_gets_one_line_of_complaint(text):
    done = run(text)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)


@pytest.mark.parametrize("wait_for_start", [True, False])
def test_it_runs_at_low_priority_and_dies_with_its_parent(wait_for_start):
    script = f"""
import subprocess
child = subprocess.Popen({CHILD!r}, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
print({json.dumps(LONG_JOB)!r}, file=child.stdin, flush=True)
print(child.pid, flush=True)
child.wait()
"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as parent:
        child = psutil.Process(int(parent.stdout.readline()))
        try:
            if wait_for_start:
                eventually(lambda: child.nice() >= 10)
            parent.kill()
            eventually(lambda: has_ended(child))
        finally:
            parent.kill()
            if not has_ended(child):
                child.kill()
