"""Players' own games, and their reviews without the wait for a child process."""

from games.inventions import jobs, reviewing
from games.models import Deal
from solitaire.engine import VARIANTS, custom_variant, deal
from solitaire.formats import GameFile, write_game
from solitaire.jobs.models import Failure

# Nearly always won, and in a few milliseconds.
EASY = dict(VARIANTS["freecell"].fields, cells=8, microsoft_deals=False)
# No card can move but to a foundation.
HOPELESS = {"tableau": [26, 26]}


def invent(player, definition=EASY, name="Eight cells", status=201, **fields):
    return player.post("/variants", {"name": name, "definition": definition, **fields}, status)


def file_of(definition, id, name="From afar"):
    variant = custom_variant(definition, id=id, name=name)
    return write_game(GameFile(variant, deal(variant, "1"), [], seed="1")).encode()


def shorten_reviews(monkeypatch):
    monkeypatch.setattr(reviewing, "call_solver", lambda seconds, search: search())
    monkeypatch.setattr(reviewing, "DEALS", 9)
    monkeypatch.setattr(reviewing, "MOST_DEALS", 18)
    monkeypatch.setattr("solitaire.solver.deals.trials.SHORTENING", 0.001)


def review_all():
    while reviewing.next_review():
        jobs.review_games()
    assert not Failure.objects.exists()


def winning_line(game):
    return Deal.objects.get(games=game["id"]).line.split()
