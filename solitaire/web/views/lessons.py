"""A game's first lesson, and when to offer it."""

from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.models import Game
from games.variants.names import named_variant
from solitaire.accounts.authentication import viewer
from solitaire.web.lessons.scenes import aim
from solitaire.web.lessons.steps import steps_of

from .pages import page
from .shapes import shape_of

BEGUN = Q(events__seq=1)  # an active game's own count of moves may lag behind its log


@page
def lesson(request: HttpRequest, variant: str) -> HttpResponse:
    chosen, player = named_variant(variant), viewer(request)
    context = {
        "variant": chosen,
        "aim": aim(chosen),
        "page": {"variant": chosen.id, "shape": shape_of(chosen), "steps": steps_of(chosen)},
    }
    if player:
        casual = player.games.filter(variant=chosen.id, kind=Game.Kind.CASUAL)
        untouched = casual.filter(~BEGUN, status=Game.Status.ACTIVE)
        context["waiting"] = untouched.order_by("-created_at").first()
    return render(request, "web/lesson/lesson.html", context)


def is_first_game(game: Game) -> bool:
    """Whether its player seems new to these rules. Whoever brings their own deal is not."""
    if game.kind != Game.Kind.CASUAL or game.seed_given or not (game.seed or game.deal_id):
        return False
    return not Game.objects.filter(BEGUN, owner=game.owner, variant=game.variant).exists()
