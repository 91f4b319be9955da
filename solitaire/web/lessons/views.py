"""A game's first lesson, and when to offer it."""

from django.db.models import Q
from django.db.models.lookups import IsNull
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.log import store
from games.models import Game
from games.play.access import all_games
from games.variants.lookup import named_variant
from solitaire.accounts.authentication import viewer
from solitaire.accounts.models import Player
from solitaire.engine import Variant
from solitaire.engine.lessons import aim
from solitaire.web.board.context import shape_of
from solitaire.web.shell.pages import page

from .steps import steps_of

# An active game's own count of moves lags behind its log.
BEGUN = Q(IsNull(store.first_move_at(), False))


@page
def lesson(request: HttpRequest, variant: str) -> HttpResponse:
    chosen, player = named_variant(variant), viewer(request)
    data = {
        "variant": chosen.id,
        "shape": shape_of(chosen),
        "steps": steps_of(chosen),
        "waiting": _waiting(player, chosen) if player else None,
    }
    context = {"variant": chosen, "aim": aim(chosen), "page": data}
    return render(request, "lessons/lesson.html", context)


def _waiting(player: Player, variant: Variant) -> dict[str, str | None] | None:
    """The latest deal that the player has not begun, for the lesson to lead back to."""
    casual = all_games().filter(owner=player, variant=variant.id, kind=Game.Kind.CASUAL)
    game = casual.filter(~BEGUN, status=Game.Status.ACTIVE).order_by("-created_at").first()
    return {"id": game.id, "difficulty": game.deal.grade if game.deal else None} if game else None


def is_first_game(game: Game) -> bool:
    """Whether its player seems new to these rules. Whoever brings their own deal is not."""
    if game.kind != Game.Kind.CASUAL or game.seed_given or not (game.seed or game.deal_id):
        return False
    return not Game.objects.filter(BEGUN, owner=game.owner, variant=game.variant).exists()
