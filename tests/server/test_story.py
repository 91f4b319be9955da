"""A first start, as `make run` gives it: nothing is prepared, and nothing stands in for a part."""

from solitaire.engine import VARIANTS, from_layout
from solitaire.solver import Budget, solve
from tests.support.server import Server
from tests.support.waiting import eventually


def test_two_players_compete_and_a_third_client_sees_the_board(tmp_path):
    settings = {"SOLITAIRE_MINING": "on", "SOLITAIRE_THROTTLE": "on", "SOLITAIRE_DAILIES": "usk"}
    with Server(tmp_path, **settings) as server:
        ada, ben, spectator = server.player("ada"), server.player("ben"), server.visitor()
        eventually(lambda: ada.get("/dailies/today/usk")["status"] == "open", patience=300)
        daily = f"/dailies/{ada.get('/dailies/today/usk')['day']}/usk"

        with spectator.socket(daily) as board:
            assert board.receive()["results"] == []

            first = ada.post(f"{daily}/attempt", status=201)
            opening = from_layout(VARIANTS["usk"], first["piles"])  # Usk hides no card
            line = [str(move) for move in solve(opening, Budget(seconds=120)).line]
            assert ada.move(first, line[0], "undo", *line, seq=0)["status"] == "won"

            second = ben.post(f"{daily}/attempt", status=201)
            with ben.socket(f"/games/{second['id']}") as socket:
                for seq, move in enumerate(line):
                    answer = socket.ask({"seq": seq, "moves": [move]})
            assert answer["game"]["status"] == "won"

            results = board.until(lambda message: message["total"] == 2)["results"]
    assert [(row["rank"], row["player"], row["moves"]) for row in results] == [
        (1, "ben", len(line)),
        (2, "ada", len(line) + 2),
    ]
    assert server.log == f"Solitaire is at {server.url}\n"
