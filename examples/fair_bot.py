"""A bot that plays a daily with face-down cards, and knows only what it has been shown.

    python examples/fair_bot.py [http://localhost:8000 [klondike]]
    solitaire arena klondike examples/fair_bot.py:Guesser steady

It registers a new bot, unless SOLITAIRE_TOKEN has the token of one.
"""

import os
import secrets
import sys
import time
from collections.abc import Iterator
from random import Random

from solitaire.client import Client, ClientError
from solitaire.engine import DEAL, REDEAL, RESIGN, VARIANTS, Move, Stock
from solitaire.solver import sample_piles
from solitaire.solver.bots import View
from solitaire.solver.players import CAREFUL, Sitting


class Guesser:
    """Guesses the unseen cards, and plays that position until a real one is turned up."""

    def __init__(self) -> None:
        self.rng = Random(0)
        self.stock: tuple[str, ...] = ()  # as it lay after the last redeal, when all had been seen

    def __call__(self, game: View) -> Iterator[Move]:
        variant, piles = VARIANTS[game["variant"]], dict(game["piles"])
        if self.stock:
            piles["s"] = list(self.stock[: len(piles["s"])])
        guess = sample_piles(variant, piles, self.rng, game["redeals_left"])

        # A simulated player plans here. Any search of a whole position can take its place.
        for move, position in Sitting(guess).game(CAREFUL, self.rng):
            yield move
            if position.won:
                return
            if move == REDEAL and variant.stock is Stock.WASTE:
                self.stock = position["s"]
            elif position.hidden != guess.hidden or (move in (DEAL, REDEAL) and not self.stock):
                return  # the rest of the plan may rest on a wrong guess
        yield RESIGN


def play(client: Client, variant: str) -> None:
    if not client.token:
        name = client.register(f"bot-{secrets.token_hex(3)}", secrets.token_hex(), bot=True)["name"]
        print(f"Registered {name}. To be it again: export SOLITAIRE_TOKEN={client.token}")
    elif not client.me()["bot"]:
        sys.exit("SOLITAIRE_TOKEN is a person's, whose one attempt is not for a program to play.")
    while (daily := client.daily(variant))["status"] == "preparing":
        print("Waiting for the server to prove a deal…")
        time.sleep(5)

    bot, game = Guesser(), client.attempt(daily)
    while game["status"] == "active":
        game = client.move(game, *bot(game))
    row = client.my_row(daily, "bots")
    print(f"{game['status'].capitalize()} in {game['moves']} moves. Rank {row['rank']} among bots")
    print(f"{client.url}/dailies/{daily['day']}/{variant}")


if __name__ == "__main__":
    url = sys.argv[1] if sys.argv[1:] else "http://localhost:8000"
    try:
        with Client(url, os.environ.get("SOLITAIRE_TOKEN")) as client:
            play(client, sys.argv[2] if sys.argv[2:] else "klondike")
    except ClientError as error:
        sys.exit(str(error))
