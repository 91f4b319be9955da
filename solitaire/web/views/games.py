"""A game's pages: the board, its replay, two games side by side, and a challenge."""

import re
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone

from games.log import store
from games.models import Game, Search
from games.play.access import all_games, owns, require_over, visible_game
from games.play.documents import game_document, player_name
from leaderboard.contests.kinds import find_contest
from solitaire.accounts.authentication import viewer
from solitaire.accounts.models import Player
from solitaire.api.problems import Invalid
from solitaire.engine import VARIANTS, Deals, Variant, describe
from solitaire.engine.cards import SUITS

from .pages import page

COMPARISONS = 8
UNTIMED = (Game.Kind.SOLUTION, Game.Kind.SOLVER)  # their moves were all stored at once

_GAME_ID = re.compile(r"([\w-]+)(?:[/?#]|$)", re.ASCII)


@page
def game(request: HttpRequest, id: str) -> HttpResponse:
    """Play it if it is yours, watch it if it is not, and replay it once it is over."""
    player = viewer(request)
    game = visible_game(id, player)
    context = _described(game)
    context["contest"] = find_contest(game.contest)
    data = {"game": context["game"], "shape": _shape(context["variant"])}
    context |= {"page": data, "mine": owns(player, game), "rules": describe(context["variant"])}
    if context["game"]["status"] == "active":
        rival = player_name(game.rival) if game.rival else None
        data |= {"mine": context["mine"], "now": timezone.now(), "rival": rival}
        return render(request, "web/game.html", context)
    data["analysed"] = not game.sealed and game.searches.filter(kind=Search.Kind.ANALYSIS).exists()
    return render(request, "web/replay.html", context | {"others": _comparable(game, player)})


@page
def challenge(request: HttpRequest, id: str) -> HttpResponse:
    game = visible_game(id, None)
    require_over(game)
    # The cards stay face down, since the clock has not started.
    opening = store.load(game).play.opening.visible()
    backs = {pile: [None] * len(cards) for pile, cards in opening.items()}
    return render(request, "web/challenge.html", _described(game) | {"backs": backs})


@page
def compare(request: HttpRequest) -> HttpResponse:
    first, second = (visible_game(_game_id(request, name), viewer(request)) for name in "ab")
    if store.load(first).play.opening != store.load(second).play.opening:
        raise Invalid("These two games are not on the same deal, so they cannot be compared.")
    sides = [_described(first), _described(second)]
    variant = VARIANTS[first.variant]
    context = {
        "sides": sides,
        "variant": variant,
        "timed": all(side["timed"] for side in sides),
        "page": {"ids": [first.id, second.id], "shape": _shape(variant)},
    }
    return render(request, "web/compare.html", context)


def _game_id(request: HttpRequest, name: str) -> str:
    """The game that this query parameter names, by its id or by a pasted link."""
    given = request.GET.get(name, "").strip()
    if match := _GAME_ID.match(given.rpartition("/games/")[2]):
        return match[1]
    raise Invalid("A comparison needs two games, each given by its link or its id.")


def _described(game: Game) -> dict[str, Any]:
    fold = store.load(game)
    minutes, seconds = divmod(int((fold.at - fold.started_at).total_seconds()), 60)
    return {
        "game": game_document(game, fold),
        "variant": VARIANTS[game.variant],
        "timed": game.kind not in UNTIMED and fold.at > fold.started_at,
        "duration": f"{minutes}:{seconds:02}",
    }


def _shape(variant: Variant) -> dict[str, Any]:
    """What the board needs in order to draw a variant. It is given no rules."""
    order = "tswcrf"
    piles = {*variant.piles, *("s" if variant.redeals else "")}
    reserves = zip(variant.reserve_piles, variant.reserve, strict=True)
    suited = () if variant.any_foundation else variant.foundation_piles
    return {
        "name": variant.name,
        "piles": sorted(piles, key=lambda pile: (order.index(pile[0]), int(pile[1:] or 0))),
        "fanned": [pile for pile, size in reserves if size > 1],
        "suits": {pile: SUITS[place % 4] for place, pile in enumerate(suited)},
        "draw": variant.draw,
        "deals_last": variant.deals is Deals.WHEN_NO_MOVE_IS_LEFT,
        "pack": len(variant.pack),
    }


def _comparable(game: Game, player: Player | None) -> list[Game]:
    """Games on the same deal that the viewer may want to see beside this one."""
    others = [game.rival] if game.rival else []
    if game.contest and not game.sealed:
        kinds = (Game.Kind.ATTEMPT, Game.Kind.RACE, Game.Kind.SOLVER)
        played = all_games().filter(contest=game.contest, kind__in=kinds, sealed=False)
        if player:
            others += played.filter(owner=player)
        others += played.order_by("-cleared", "moves")[:COMPARISONS]
    return [other for other in dict.fromkeys(others) if other != game]
