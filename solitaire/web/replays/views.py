"""A finished game's replay, and two games side by side."""

import re
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from games.log import store
from games.models import Game, Search
from games.play.access import games_for, visible_game
from games.play.documents import is_open_book
from games.variants.lookup import variant_of
from leaderboard.contests.attempts import attempt_of
from leaderboard.models import Daily
from solitaire.accounts.authentication import viewer
from solitaire.accounts.models import Player
from solitaire.api.problems import Invalid
from solitaire.web.board.context import game_context, shape_of
from solitaire.web.challenges.views import answers, verdict
from solitaire.web.dailies.shared_results import shared_result
from solitaire.web.shell.pages import page

from .practice_wins import practice_note

COMPARISONS = 8

_GAME_ID = re.compile(r"([\w-]+)(?:[/?#]|$)", re.ASCII)


def replay(request: HttpRequest, game: Game, context: dict[str, Any]) -> HttpResponse:
    """A game's page once it is over. `context` is what that page has at any time."""
    player, contest = viewer(request), context["contest"]
    if player and context["mine"] and isinstance(contest, Daily):
        if game.kind == Game.Kind.PRACTICE:
            context["practice_note"] = practice_note(game, contest)
        elif game.kind == Game.Kind.ATTEMPT and (attempt := attempt_of(contest, player)):
            context["shared_result"] = shared_result(request, contest, attempt)
    if game.rival:
        context["verdict"] = verdict(game, game.rival, player)
    analyses = game.searches.filter(kind=Search.Kind.ANALYSIS)
    context["page"]["analysed"] = not game.sealed and analyses.exists()
    return render(request, "replays/replay.html", context | {"others": _comparable(game, player)})


@page
def compare(request: HttpRequest) -> HttpResponse:
    first, second = (visible_game(_game_id(request, name), viewer(request)) for name in "ab")
    if not _seem_to_share_a_deal(first, second):
        raise Invalid(_("These two games are not on the same deal, so they cannot be compared."))
    sides = [game_context(first), game_context(second)]
    variant = variant_of(first.variant)
    context = {
        "sides": sides,
        "variant": variant,
        "playable": next((g for g in (second, first) if g.ended_at and not g.sealed), None),
        "timed": all(side["timed"] for side in sides),
        "page": {"ids": [first.id, second.id], "shape": shape_of(variant)},
    }
    return render(request, "replays/compare.html", context)


def _seem_to_share_a_deal(first: Game, second: Game) -> bool:
    """While either hides cards, only the others count, or this would confirm a guess at them."""
    one, other = (store.opening(game).play.opening for game in (first, second))
    if is_open_book(first, None) and is_open_book(second, None):
        return one == other
    return one.variant is other.variant and one.visible() == other.visible()


def _game_id(request: HttpRequest, name: str) -> str:
    """The game that this query parameter names, by its id or by a pasted link."""
    given = request.GET.get(name, "").strip()
    if match := _GAME_ID.match(given.rpartition("/games/")[2]):
        return match[1]
    raise Invalid(_("A comparison needs two games, each given by its link or its id."))


def _comparable(game: Game, player: Player | None) -> list[Game]:
    """Games on the same deal that the viewer may want to see beside this one."""
    others = list(games_for(player).filter(pk=game.rival_id)) if game.rival_id else []
    others += answers(game, player)
    if game.contest and not game.sealed:
        kinds = (Game.Kind.ATTEMPT, Game.Kind.RACE, Game.Kind.SOLVER)
        played = games_for(player).filter(contest=game.contest, kind__in=kinds, sealed=False)
        if player:
            others += played.filter(owner=player)
        others += played.order_by("-cleared", "moves")[:COMPARISONS]
    return [other for other in dict.fromkeys(others) if other != game]
