"""The server's CPU for a committed websocket move, beside a bare Channels echo."""

import time

from tests.support.deals import known_deal
from tests.support.games import BACK, THERE, almost_won
from tests.support.server import Server
from tests.support.visitors import Socket

from .rig import cpu_seconds, report, restart, serving

GAMES = ("ukrainian", "usk", "yukonic-plague", "queen-victoria", "lasker")
ROUNDS = 8


def cost(server: Server, socket: Socket, messages: list[dict[str, object]]) -> float:
    before = cpu_seconds(server)
    for message in messages:
        answer = socket.ask(message)
        assert answer.get("type") != "error", answer
    return cpu_seconds(server) - before


def against_an_echo(server: Server, name: str) -> None:
    """The five games' winning lines, one move a message, in turns with as many echoes."""
    player, moving, echoing, count = server.guest(), 0.0, 0.0, 0
    for variant in GAMES * ROUNDS:
        seed, line = known_deal(variant)
        moves = [{"seq": seq, "moves": [move]} for seq, move in enumerate(line)]
        with player.socket(f"/games/{player.new_game(variant, seed=seed)['id']}") as socket:
            socket.receive()
            moving += cost(server, socket, moves)
        with player.socket("/echo") as socket:
            echoing += cost(server, socket, [move | {"reply_to": None} for move in moves])
        count += len(line)
    each = f"{1000 * moving / count:.2f} / {1000 * echoing / count:.2f} ms"
    report(f"{name}: CPU of a move / of an echo", f"{each} = {moving / echoing:.1f}")


def early_and_late(server: Server, name: str) -> None:
    """A move and its undo, again and again: from event 5 of many games, and 5,000 of one."""
    player, early, late = server.guest(), 0.0, 0.0
    long = player.move(almost_won(player), *[THERE, BACK] * 1000)
    for _ in range(3):
        player.move(long, *[THERE, BACK] * 500)
    messages: list[dict[str, object]] = [{"moves": [move]} for move in [THERE, "undo"] * 10]
    with player.socket(f"/games/{long['id']}") as old:
        for _ in range(150):
            short = player.move(almost_won(player), *[THERE, BACK] * 2)
            with player.socket(f"/games/{short['id']}") as young:
                young.receive()
                time.sleep(0.05)  # lets the work of connecting finish, unmeasured
                early += cost(server, young, messages)
                late += cost(server, old, messages)
    report(f"{name}: a move from event 5,000 on / from event 5 on", f"{late / early:.2f}")


def over_rest(server: Server, name: str) -> None:
    """The same lines by REST and over a socket, in turns, each by a new guest."""
    starting, rest, socketed, count = 0.0, 0.0, 0.0, 0
    for variant in GAMES * ROUNDS:
        player, (seed, line) = server.guest(), known_deal(variant)
        began = cpu_seconds(server)
        game = player.new_game(variant, seed=seed)
        dealt = cpu_seconds(server)
        for seq, move in enumerate(line):
            player.move(game, move, seq=seq)
        starting += dealt - began
        rest += cpu_seconds(server) - dealt
        with player.socket(f"/games/{player.new_game(variant, seed=seed)['id']}") as socket:
            socket.receive()
            socketed += cost(server, socket, [{"seq": n, "moves": [m]} for n, m in enumerate(line)])
        count += len(line)
    each = f"{1000 * rest / count:.2f} / {1000 * socketed / count:.2f} ms"
    report(f"{name}: a move by REST / by socket", f"{each} = {rest / socketed:.1f}")
    report(
        "  a new guest's first game, from a seed",
        f"{1000 * starting / (ROUNDS * len(GAMES)):.1f} ms",
    )


def new_games(server: Server, name: str) -> None:
    """On deals that the server chooses, once their pools have been made."""
    player = server.guest()
    for variant in GAMES:
        player.new_game(variant)
    before = cpu_seconds(server)
    for variant in GAMES * ROUNDS:
        player.new_game(variant)
    each = (cpu_seconds(server) - before) / (ROUNDS * len(GAMES))
    report(f"{name}: a new game by REST", f"{1000 * each:.1f} ms")


if __name__ == "__main__":
    with serving(production=False) as server:
        against_an_echo(server, "SQLite")
        early_and_late(server, "SQLite")
    with serving("--web-only") as server:
        against_an_echo(server, "PostgreSQL and Redis")
        early_and_late(server, "PostgreSQL and Redis")
        new_games(server, "PostgreSQL and Redis")
        restart(server, SOLITAIRE_THROTTLE="on")  # since REST counts its requests in Redis
        over_rest(server, "PostgreSQL and Redis")
