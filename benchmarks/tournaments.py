"""Standings of 2,000 entrants and 5 rounds beside those of 200, and how soon a result is pushed."""

import random
import statistics
import time

from tests.support.server import Server
from tests.support.tournaments import organise, play
from tests.support.visitors import RemoteVisitor
from tests.support.waiting import eventually

from .rig import join, registered_players, report, serving

SIZES, ROUNDS = (200, 2_000), 5


def fill(cup: str, players: list[RemoteVisitor]) -> None:
    """Everyone has a verified result in every round, and half of those are wins."""
    from games.models import Game
    from leaderboard.models import Attempt, Entrant, Tournament
    from leaderboard.tournaments.standings import write_scores
    from solitaire.accounts.models import Player

    tournament, dice = Tournament.objects.get(pk=cup.rpartition("/")[2]), random.Random(1)
    crowd = list(Player.objects.filter(username__in=[player.name for player in players]))
    for round in tournament.rounds.all():
        games = Game.objects.bulk_create(Game(status="lost") for _ in crowd)
        Attempt.objects.bulk_create(
            Attempt(
                contest=round,
                player=player,
                game=game,
                state="verified",
                won=dice.random() < 0.5,
                cleared=dice.randint(0, 40),
                moves=dice.randint(120, 200),
                seconds=dice.uniform(120, 900),
            )
            for player, game in zip(crowd, games, strict=True)
        )
    entrants = Entrant.objects.bulk_create(Entrant(tournament=tournament, player=p) for p in crowd)
    write_scores(tournament, entrants)


def read(reader: RemoteVisitor, cups: dict[int, str]) -> None:
    times: dict[tuple[int, int], list[float]] = {}
    for _ in range(15):
        for size, cup in cups.items():
            for quarter in range(4):
                began = time.perf_counter()
                assert reader.get(f"{cup}/standings?offset={size * quarter // 4}")["me"]
                times.setdefault((size, quarter), []).append(time.perf_counter() - began)
    small, large = (max(statistics.median(times[size, q]) for q in range(4)) for size in SIZES)
    figure = f"{1000 * large:.1f} / {1000 * small:.1f} ms = {large / small:.2f}"
    report("Slowest page with own rank: 2,000 / 200 entrants", figure)


def push(server: Server, cup: str) -> None:
    """A newcomer wins every round in par. The last win puts them at the top."""
    player = server.player()
    player.post(f"{cup}/join")
    for number in range(1, ROUNDS):
        play(player, cup, number)
    eventually(lambda: player.get(f"{cup}/standings")["me"]["wins"] == ROUNDS - 1)
    with server.visitor().socket(cup) as watcher:
        play(player, cup, ROUNDS)
        began = time.perf_counter()
        watcher.until(lambda news: news["results"][0]["player"] == player.name)
    report("A result among 2,000: until a watcher has it", f"{time.perf_counter() - began:.2f} s")


def main() -> None:
    with serving(flags="off") as server:  # or its instant wins would be set aside
        server.stock("usk")
        join(server)
        players = registered_players(server, max(SIZES))
        cups = {size: organise(players[0], rounds=["usk"] * ROUNDS) for size in SIZES}
        eventually(lambda: players[0].get(cups[max(SIZES)])["rounds"][-1]["commitment"])
        for size, cup in cups.items():
            fill(cup, players[:size])
        read(players[0], cups)
        push(server, cups[max(SIZES)])


if __name__ == "__main__":
    main()
