"""A bot that plays today's Usk: python examples/bot.py [http://localhost:8000]

It registers a new bot, unless SOLITAIRE_TOKEN has the token of one.
"""

import os
import secrets
import sys
import time

from solitaire.client import Client, ClientError, Daily
from solitaire.engine import VARIANTS, from_layout
from solitaire.solver import Budget, shorten, solve


def open_daily(client: Client) -> Daily:
    if (daily := client.daily("usk"))["status"] == "preparing":
        print("Waiting for the server to prove a deal…")
    while daily["status"] == "preparing":
        time.sleep(1)
        daily = client.daily("usk")
    return daily


def play(client: Client) -> None:
    if not client.token:
        name = client.register(f"bot-{secrets.token_hex(3)}", secrets.token_hex(), bot=True)["name"]
        print(f"Registered {name}. To be it again: export SOLITAIRE_TOKEN={client.token}")
    elif not client.me()["bot"]:
        sys.exit("SOLITAIRE_TOKEN is a person's, whose one attempt is not for a program to play.")
    daily = open_daily(client)
    game = client.attempt(daily)  # the one ranked game; its clock is running

    # Usk has no face-down cards, so the solver may see all that there is.
    opening = from_layout(VARIANTS["usk"], client.game(game["id"], at=0)["piles"])
    line = solve(opening, Budget(seconds=120)).line
    if line is None:
        sys.exit("The solver found no win in time. The attempt is still open.")

    if game["status"] == "active":
        game = client.move(game, *line)
    row = client.my_row(daily, "bots")
    print(
        f"Usk of {daily['day']}: {game['status']} in {game['moves']} moves; par is {daily['par']}"
    )
    print(f"Rank {row['rank']} among bots")

    # Once the attempt is over, any shorter line may enter for the `shortest` board.
    solution = client.submit(daily, shorten(opening, line, Budget(seconds=5)).line or line)
    if solution["status"] == "rejected":
        sys.exit(f"The solution was rejected: {solution['detail']}")
    row = client.my_row(daily, "shortest", moves=solution["moves"])
    print(f"Rank {row['rank']} for the shortest solution, with {row['moves']} moves")
    print(f"{client.url}/dailies/{daily['day']}/usk")


if __name__ == "__main__":
    url = sys.argv[1] if sys.argv[1:] else "http://localhost:8000"
    try:
        with Client(url, os.environ.get("SOLITAIRE_TOKEN")) as client:
            play(client)
    except ClientError as error:
        sys.exit(str(error))
