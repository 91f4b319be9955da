"""Things that go wrong with a cluster, and what must hold while they do."""

import os
import signal
import time
from contextlib import ExitStack, contextmanager, nullcontext
from datetime import timedelta

import psutil
from websockets.frames import Opcode

from leaderboard.dailies.midnights import midnight_after
from leaderboard.dailies.models import Daily
from tests.support.games import BACK, THERE, almost_won
from tests.support.tournaments import organise, play
from tests.support.waiting import TIMEOUT, eventually

from .crowd import LINE, SEED
from .pests import MOST, Pest, frames, pings


def today(cluster):
    return f"/dailies/{cluster.clock.today()}/usk"


def ranked_newcomer(cluster):
    """A player whose attempt has been through both jobs, which shows that jobs are running."""
    player, daily = cluster.webs[0].player(), today(cluster)
    player.move(player.post(f"{daily}/attempt"), "resign")
    eventually(lambda: player.get(f"{daily}/leaderboard?limit=1")["me"], 2 * TIMEOUT)
    return player


@contextmanager
def promptly_answered(crowd):
    began = time.monotonic()
    yield
    crowd.keeps_playing()
    crowding = max(1, os.getloadavg()[0] / os.cpu_count())  # 1 unless the machine is overloaded
    print(f"The longest wait for a move was {crowd.longest_wait(began):.2f} s")
    assert crowd.longest_wait(began) < 2 * crowding


@contextmanager
def watched_from_the_other_process(cluster):
    """Yields a function that makes a move and waits for its watcher to hear of it."""
    player = cluster.webs[0].guest()
    game = almost_won(player)
    with cluster.webs[1].visitor().socket(f"/games/{game['id']}") as watcher:
        watcher.receive()

        def move_is_seen():
            seq = player.move(game, THERE, BACK)["seq"]
            watcher.until(lambda push: push["game"]["seq"] == seq)

        yield move_is_seen


def redis_is_in_use_again(cluster):
    with cluster.redis.client() as redis:
        eventually(lambda: len(redis.pubsub_channels("asgispecific.*")) == 2)
        eventually(lambda: redis.pubsub_channels("asgi__group__games.*"))
        eventually(lambda: sum(c["cmd"] == "brpop" for c in redis.client_list()) >= 2)
    ranked_newcomer(cluster)


def a_web_process_is_killed(cluster, crowd):
    web = cluster.webs[1]
    web.stop(signal.SIGKILL)
    crowd.keeps_playing(1)
    web.start()
    for client in crowd.clients[1::2]:
        client.side = 1


def a_worker_is_killed_in_mid_verification(cluster, crowd):
    player = ranked_newcomer(cluster)
    with cluster.connect() as holder:
        # A verdict's last step needs this row, so the worker stops with all else written.
        holder.execute(
            "SELECT FROM accounts_player WHERE username = %s FOR NO KEY UPDATE", [player.name]
        )
        solution = player.post(f"{today(cluster)}/solutions", {"moves": LINE}, 202)
        blocked = (
            "SELECT application_name FROM pg_stat_activity WHERE %s = ANY(pg_blocking_pids(pid))"
        )
        [(name,)] = eventually(lambda: cluster.query(blocked, holder.info.backend_pid))
        cluster.workers[name].kill()
        assert player.get(f"/solutions/{solution['id']}")["status"] == "pending"
    cluster.workers[name].start()
    eventually(lambda: player.get(f"/solutions/{solution['id']}")["status"] == "accepted")


def beat_is_killed_across_midnight(cluster, crowd):
    player, daily, midnight = (
        cluster.webs[0].player(),
        today(cluster),
        midnight_after(cluster.clock.today()),
    )
    unfinished = player.post(f"{daily}/attempt")
    cluster.beat.kill()
    cluster.clock.move_to(midnight - timedelta(seconds=1))
    eventually(lambda: player.get(daily)["status"] == "closed")
    player.move(unfinished, LINE[0])
    player.post(f"{today(cluster)}/attempt", status=201)
    crowd.keeps_playing(1)
    cluster.clock.move_to(midnight + Daily.GRACE)
    cluster.beat.start()
    eventually(lambda: player.get(daily)["status"] == "final")
    assert player.every(f"/games/{unfinished['id']}/events")[-1]["type"] == "expired"


def the_workers_and_beat_are_killed_in_mid_tournament(cluster, crowd):
    """Two tournaments get the same games. Only the second loses its jobs."""
    players = [cluster.webs[seat % 2].player() for seat in range(3)]

    def held(interruption):
        start = cluster.clock.now()
        end = start + timedelta(minutes=2)
        window = {"starts_at": start.isoformat(), "ends_at": end.isoformat()}
        rounds = [{"variant": "usk", "seed": SEED}] * 2
        cup = organise(cluster.webs[0].player(), *players, rounds=rounds, **window)
        for detours, player in enumerate(players):
            play(player, cup, detours=detours)
        with interruption:
            play(players[2], cup, 2)
            players[1].move(players[1].post(f"{cup}/rounds/2/attempt"), *LINE[:-5])
            cluster.clock.move_to(end)
            assert players[0].post(f"{cup}/rounds/2/attempt", status=409)["code"] == "closed"
        eventually(lambda: players[0].get(cup)["status"] == "final", 2 * TIMEOUT)
        rows = players[0].every(f"{cup}/standings")
        return [(r["rank"], r["player"], r["wins"], r["moves"], r["cleared"]) for r in rows]

    undisturbed = held(nullcontext())
    assert [wins for _, _, wins, _, _ in undisturbed] == [2, 1, 1]
    assert held(killed(cluster.beat, *cluster.workers.values())) == undisturbed


@contextmanager
def killed(*processes):
    for process in processes:
        process.kill()
    yield
    for process in processes:
        process.start()


def redis_is_killed(cluster, crowd):
    with watched_from_the_other_process(cluster) as move_is_seen:
        with promptly_answered(crowd), cluster.redis.down():
            move_is_seen()
            crowd.keeps_playing(1)
            assert cluster.webs[0].visitor().client.get("/readyz").json()["status"] == "degraded"
        redis_is_in_use_again(cluster)


def redis_is_flushed(cluster, crowd):
    with watched_from_the_other_process(cluster) as move_is_seen, promptly_answered(crowd):
        with cluster.redis.client() as redis:
            eventually(lambda: redis.keys(":1:*"))  # the throttles' counts
        cluster.redis.flush()
        move_is_seen()
        redis_is_in_use_again(cluster)


def redis_is_frozen(cluster, crowd):
    with watched_from_the_other_process(cluster) as move_is_seen:
        with promptly_answered(crowd), cluster.redis.frozen():
            move_is_seen()
            crowd.keeps_playing()
        redis_is_in_use_again(cluster)


def postgresql_crashes(cluster, crowd):
    player = cluster.webs[0].guest()
    game = almost_won(player)
    with player.socket(f"/games/{game['id']}") as socket:
        socket.receive()
        with cluster.postgres.down():
            for path, type in [
                (f"/api/v1/games/{game['id']}", "application/problem+json"),
                ("/readyz", "application/problem+json"),
                (f"/games/{game['id']}", "text/html; charset=utf-8"),
            ]:
                response = player.client.get(path)
                assert (response.status_code, response.headers["Content-Type"]) == (503, type)
                assert response.headers["Retry-After"]
            assert player.client.get("/healthz").status_code == 200
            assert socket.ask({"seq": 0, "moves": [THERE]})["code"] == "unavailable"
        eventually(lambda: "game" in socket.ask({"seq": 0, "moves": [THERE]}))
    crowd.keeps_playing(1)
    ranked_newcomer(cluster)


def sockets_are_flooded_and_left_unread(cluster, crowd):
    web = cluster.webs[0]
    path = f"/games/{almost_won(web.guest())['id']}"
    memory = psutil.Process(web.process.pid).memory_info
    before = memory().rss
    with promptly_answered(crowd), ExitStack() as pests:
        deaf, flooding, pinging = (
            pests.enter_context(Pest(web.port, path, noise, reads=reads))
            for noise, reads in [
                (pings(100_000, 1), False),
                (pings(1, 1000), True),
                (frames(Opcode.PING, b"x" * 125, 1000), False),
            ]
        )
        eventually(lambda: pinging.cut_off)
        crowd.keeps_playing(3)
        assert 0 < deaf.sent < MOST / 2
        assert 0 < flooding.sent < MOST / 2
        assert memory().rss - before < 48 * 2**20


FAULTS = [
    a_web_process_is_killed,
    a_worker_is_killed_in_mid_verification,
    redis_is_flushed,
    redis_is_killed,
    redis_is_frozen,
    beat_is_killed_across_midnight,
    the_workers_and_beat_are_killed_in_mid_tournament,
    postgresql_crashes,
    sockets_are_flooded_and_left_unread,
]
