"""Fifty clients race on a cluster, then fifty play while one thing after another is done to it.

The tests share the cluster and run in order. `make test-faults` runs them, and `make soak` repeats
the faults SOAK_ROUNDS times.
"""

import json
import os
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from games.log.packed_format import unpack
from tests.support.waiting import TIMEOUT, eventually

from .crowd import LINE, SEED, Crowd
from .faults import FAULTS, killed

pytestmark = pytest.mark.faults

RACERS = 50
ROUNDS = int(os.environ.get("SOAK_ROUNDS", "1"))
SEEKERS = """
from solitaire.accounts.players import new_guest
from solitaire.accounts.tokens import issue_token
from tests.support.deals import stock
stock("usk", copies=300)
for _ in range(500):
    print(issue_token(new_guest()))
"""


@pytest.fixture(scope="module")
def crowd(cluster):
    crowd = Crowd(cluster, 50)
    try:
        crowd.keeps_playing(1)
        yield crowd
    finally:
        crowd.stop()


def race_once(racer, code, moves):
    """Plays as fast as it is answered. Returns the race's pushes, and how long they went on."""
    began = time.monotonic()
    with racer.socket(f"/races/{code}") as race:
        shown = race.until(lambda push: push["race"]["game"])["race"]
        with racer.socket(f"/games/{shown['game']}") as game:
            for seq, move in enumerate(moves):
                assert game.ask({"seq": seq, "moves": [move]})["game"]["seq"] == seq + 1
        pushes = [shown]
        while pushes[-1]["status"] != "final":
            pushes.append(race.receive()["race"])
    return pushes, time.monotonic() - began


def test_fifty_race_across_two_web_processes(cluster):
    racers = [cluster.webs[seat % 2].guest() for seat in range(RACERS)]
    code = racers[0].post("/races", {"variant": "usk", "seconds": 600})["id"]
    with ThreadPoolExecutor(RACERS) as threads:
        list(threads.map(lambda racer: racer.post(f"/races/{code}/join"), racers))
        cluster.webs[0].guest().post(f"/races/{code}/join", status=409)
        racers[0].post(f"/races/{code}/start")
        lines = [LINE if seat < 3 else [*LINE[:seat], "resign"] for seat in range(RACERS)]
        results = list(threads.map(race_once, racers, [code] * RACERS, lines))

    final = racers[0].get(f"/races/{code}")["players"]
    assert {row["player"] for row in final[:3]} == {racer.name for racer in racers[:3]}
    assert [row["won"] for row in final] == [True] * 3 + [False] * (RACERS - 3)
    made = {
        racer.name: len(line) - ("resign" in line)
        for racer, line in zip(racers, lines, strict=True)
    }
    assert {row["player"]: row["moves"] for row in final} == made
    for pushes, seconds in results:
        assert pushes[-1]["players"] == final
        assert len(pushes) <= 2 + 4 * seconds
        totals = [sum(row["moves"] for row in push["players"]) for push in pushes]
        assert totals == sorted(totals)
        assert any(0 < total < totals[-1] for total in totals)
        assert "piles" not in json.dumps(pushes)


@pytest.mark.parametrize("fault", FAULTS * ROUNDS)
def test_play_goes_on_when(fault, cluster, crowd):
    fault(cluster, crowd)
    crowd.keeps_playing(1)


@pytest.fixture(scope="module")
def clients(cluster, crowd):
    """Once they have stopped, and the jobs have caught up."""
    crowd.stop()
    pending = """
        SELECT 1 FROM leaderboard_attempt WHERE state = 'pending'
        UNION SELECT 1 FROM leaderboard_solution WHERE status = 'pending'
        UNION SELECT 1 FROM leaderboard_rerank
    """
    eventually(lambda: not cluster.query(pending))
    return crowd.clients


def test_every_answered_move_is_in_the_log_exactly_once(cluster, clients):
    answered = {game: moves for c in clients for game, moves in c.answered.items() if moves}
    theirs = """
        JOIN games_game ON games_game.id = game_id
        JOIN accounts_player ON accounts_player.id = owner_id
        WHERE kind != 'solution' AND username LIKE 'client-%'
    """
    rows = cluster.query(f"""
        SELECT game_id, array_agg(move ORDER BY games_event.seq), NULL FROM games_event
        {theirs} GROUP BY game_id
        UNION ALL SELECT game_id, NULL, events FROM games_packedlog {theirs}
    """)
    logs = {game: moves or [each.move for each in unpack(packed)] for game, moves, packed in rows}
    logged = {game: [*filter(None, moves)] for game, moves in logs.items() if any(moves)}
    print(f"{sum(map(len, answered.values()))} moves were answered, in {len(answered)} games")
    assert len(answered) >= len(clients)
    assert logged == answered


def test_every_solution_has_one_verdict(cluster, clients):
    deserved = {id: verdict for client in clients for id, verdict in client.verdicts.items()}
    given = dict(cluster.query("SELECT id, status FROM leaderboard_solution"))
    assert deserved
    assert deserved.items() <= given.items()
    replays = cluster.query("SELECT id FROM games_game WHERE kind = 'solution'")
    assert len(replays) == Counter(given.values())["accepted"]
    told = cluster.query("SELECT message #>> '{solution,id}' FROM accounts_notice")
    assert set(Counter(id for (id,) in told if id).values()) == {1}


def test_the_audit_is_clean(cluster, clients):
    assert "All is in order" in cluster.webs[0].manage("audit").stdout


def test_the_boards_equal_ones_made_from_nothing(cluster, clients):
    viewer = cluster.webs[0].visitor()
    days = cluster.query("SELECT day FROM leaderboard_daily WHERE day <= %s", cluster.clock.today())

    def boards():
        return {
            (day, name): viewer.every(f"/dailies/{day}/usk/leaderboard?board={name}")
            for (day,) in days
            for name in ("ranked", "bots", "shortest")
        }

    kept = boards()
    cluster.query("DELETE FROM leaderboard_row; UPDATE leaderboard_board SET total = 0")
    assert any(kept.values())
    assert not any(boards().values())
    cluster.webs[0].manage("rebuild")
    assert boards() == kept


def test_five_hundred_seek_at_once_and_a_killed_worker_loses_none(cluster, clients):
    """After the faults, whose jumps of the clock would end all these duels at once."""
    made = cluster.webs[0].shell(SEEKERS).split()
    seekers = [cluster.webs[seat % 2].visitor() for seat in range(len(made))]
    for seat, (seeker, token) in enumerate(zip(seekers, made, strict=True)):
        seeker.token, seeker.client.headers["X-Forwarded-For"] = token, f"10.0.{seat % 250}.1"
    with killed(cluster.workers["threads"]), ThreadPoolExecutor(100) as threads:
        list(threads.map(lambda seeker: seeker.post("/duels", {"variant": "usk"}, 201), seekers))
    games_each = """
        SELECT count(attempt.id) FROM leaderboard_seat seat
        LEFT JOIN leaderboard_attempt attempt USING (player_id) GROUP BY seat.player_id
    """
    eventually(lambda: cluster.query(games_each) == [(1,)] * 500, 2 * TIMEOUT)
    sides = "SELECT count(*) FROM leaderboard_seat GROUP BY duel_id"
    assert set(cluster.query(sides)) <= {(1,), (2,)}


def test_the_logs_are_json_with_no_secret_and_no_traceback(cluster, clients):
    logs = cluster.logs()
    lines = [json.loads(line) for line in logs.splitlines() if line.startswith("{")]
    assert any("database" in line["message"] for line in lines)
    secrets = [cluster.secret_key, cluster.postgres.password, cluster.redis.password, SEED]
    for unwanted in [*secrets, *(client.token for client in clients), "Traceback", "deadlock"]:
        assert unwanted not in logs
