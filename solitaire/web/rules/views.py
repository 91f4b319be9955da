"""The catalogue of games, and the rules of each."""

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import translation
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from games.stars.starring import starred_games
from games.variants.lookup import find_by_id, find_invention, named_variant
from leaderboard.dailies.days import daily_variants
from solitaire.accounts.authentication import viewer
from solitaire.engine import deal, describe
from solitaire.solver.deals.shipped import winnable_share
from solitaire.web.shell.pages import asked, page

from .filters import FILTERS, passes
from .game_groups import (
    catalogue,
    main_game,
    main_games,
    rule_sets,
    shelf_of,
    shelved,
    similar_games,
)
from .inventions import invention_context
from .search import near_misses, search
from .serializers import LONGEST_SEARCH, CatalogueQuery

EXAMPLE_SEED = "example"
SIMILAR = 6
PICTURE_SECONDS = 7 * 24 * 3600
PICTURE_POLICY = "default-src 'none'; style-src 'unsafe-inline'"  # an image loads no stylesheet


@page
def index(request: HttpRequest) -> HttpResponse:
    query = asked(request, CatalogueQuery)
    games = catalogue()
    named = search(query["q"], games) if query["q"] else main_games()
    found = [variant for variant in named if passes(variant, query)]
    context = {
        "q": query["q"],
        "longest": LONGEST_SEARCH,
        "filters": [(each, query[each.name]) for each in FILTERS],
        "is_filtered": any(query[each.name] for each in FILTERS),
        "total": len(games),
        "found": found,
        "shelves": shelved(found),
        "instead": [] if found else (named or near_misses(query["q"], games))[:SIMILAR],
        "starred": starred_games(viewer(request)),
    }
    return render(request, "rules/index.html", context)


@page
def rules(request: HttpRequest, variant: str, language: str = "") -> HttpResponse:
    if language:
        translation.activate(language)  # until the middleware's own choice ends
    chosen = named_variant(variant)
    invention = find_invention(chosen.id)
    game = (find_by_id(invention.based_on) if invention else None) or main_game(chosen)
    usual = describe(game)
    context = {
        "variant": chosen,
        "address_in_any_language": reverse("rules", args=[chosen.id]),
        "alternates": _alternates(chosen.id),
        "game": game,
        "rule_sets": [] if invention else [game, *rule_sets(game)],
        "points": [(point, point not in usual) for point in describe(chosen)],
        "seed": EXAMPLE_SEED,
        "piles": deal(chosen, EXAMPLE_SEED).visible(),
        "survey": winnable_share(chosen.id),
        "has_daily": chosen.id in daily_variants(),
        "shelf": shelf_of(main_game(chosen)),
        "similar": similar_games(chosen, SIMILAR),
        "starred": starred_games(viewer(request)),
    }
    if invention:
        return render(request, "rules/invention.html", context | invention_context(invention))
    return render(request, "rules/rules.html", context)


def _alternates(id: str) -> dict[str, str]:
    """A rules page's addresses, by their `hreflang`."""
    local = {
        code: reverse("local_rules", kwargs={"language": code, "variant": id})
        for code, _ in settings.LANGUAGES
    }
    return local | {"x-default": reverse("rules", args=[id])}


@require_safe
@cache_control(public=True, max_age=PICTURE_SECONDS)
def opening(request: HttpRequest, variant: str) -> HttpResponse:
    """A game's miniature as a file, so that a page of many loads only those that are looked at."""
    if not find_by_id(variant):
        raise Http404
    return HttpResponse(
        render_to_string("rules/opening.svg", {"id": variant}),
        content_type="image/svg+xml",
        headers={"Content-Security-Policy": PICTURE_POLICY},
    )
