import json
import time
from concurrent.futures import ThreadPoolExecutor

from .crowd import LINE

RACERS = 50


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
    assert "All is in order" in cluster.webs[0].manage("audit").stdout
