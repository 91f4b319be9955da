"""A game's pages: the board, its replay, and two games side by side."""

import re
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone

from games.log import store
from games.models import Game, Search
from games.play.access import games_for, owns, visible_game
from games.play.challenges import starts_midway
from games.play.documents import credited_name, game_document, timed_from
from leaderboard.contests.kinds import find_contest
from leaderboard.fairplay.visits import note_visit
from leaderboard.models import Daily
from solitaire.accounts.authentication import viewer
from solitaire.accounts.models import Player
from solitaire.api.problems import Invalid
from solitaire.engine import VARIANTS
from solitaire.web.challenges.views import answers, verdict
from solitaire.web.lessons.views import is_first_game
from solitaire.web.replays.practice_wins import practice_remark
from solitaire.web.sharing import link_previews
from solitaire.web.shell.pages import page

from .shapes import shape_of

COMPARISONS = 8
UNTIMED = (Game.Kind.SOLUTION, Game.Kind.SOLVER)  # their moves were all stored at once

_GAME_ID = re.compile(r"([\w-]+)(?:[/?#]|$)", re.ASCII)


@page
def game(request: HttpRequest, id: str) -> HttpResponse:
    """Play it if it is yours, watch it if it is not, and replay it once it is over."""
    player = viewer(request)
    game = visible_game(id, player)
    mine, contest = owns(player, game), find_contest(game.contest)
    practice = game.kind == Game.Kind.PRACTICE
    if contest and game.sealed and player:
        note_visit(request, contest, player)
    context = _described(game)
    data = {"game": context["game"], "shape": shape_of(context["variant"])}
    unfurl = link_previews.of_game(request, game)
    context |= {"page": data, "mine": mine, "contest": contest, "unfurl": unfurl}
    if context["game"]["status"] == "active":
        rival = credited_name(game.rival) if game.rival else None
        data |= {"mine": mine, "now": timezone.now(), "rival": rival}
        context["first_game"] = mine and is_first_game(game)
        # Nobody walks out of a competition by way of New deal or Restart.
        context["may_leave"] = practice or not game.sealed
        return render(request, "board/game.html", context)
    if mine and practice and game.status == Game.Status.WON and isinstance(contest, Daily):
        context["remark"] = practice_remark(game, contest)
    if game.rival:
        context["verdict"] = verdict(game, game.rival, player)
    data["analysed"] = not game.sealed and game.searches.filter(kind=Search.Kind.ANALYSIS).exists()
    return render(request, "replays/replay.html", context | {"others": _comparable(game, player)})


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
        "playable": next((g for g in (second, first) if g.ended_at and not g.sealed), None),
        "timed": all(side["timed"] for side in sides),
        "page": {"ids": [first.id, second.id], "shape": shape_of(variant)},
    }
    return render(request, "replays/compare.html", context)


def _game_id(request: HttpRequest, name: str) -> str:
    """The game that this query parameter names, by its id or by a pasted link."""
    given = request.GET.get(name, "").strip()
    if match := _GAME_ID.match(given.rpartition("/games/")[2]):
        return match[1]
    raise Invalid("A comparison needs two games, each given by its link or its id.")


def _described(game: Game) -> dict[str, Any]:
    fold = store.load(game)
    duration = (fold.at - (timed_from(game, fold) or fold.at)).total_seconds()
    return {
        "game": game_document(game, fold) | {"player": credited_name(game)},
        "variant": VARIANTS[game.variant],
        "timed": game.kind not in UNTIMED and duration > 0,
        "duration": duration,
        "midway": starts_midway(game, fold.play.opening),
    }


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
