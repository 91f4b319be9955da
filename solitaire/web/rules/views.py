"""The catalogue of games, and the rules of each."""

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from games.stars.starring import starred_games
from games.variants.lookup import named_variant
from solitaire.accounts.authentication import viewer
from solitaire.engine import VARIANTS, deal, describe
from solitaire.solver.deals.shipped import winnable_share
from solitaire.web.shell.pages import asked, page

from .filters import FILTERS, passes
from .search import near_misses, search
from .serializers import LONGEST_SEARCH, CatalogueQuery
from .shelves import main_game, main_games, rule_sets, shelf_of, shelved, similar_games

EXAMPLE_SEED = "example"
SIMILAR = 6
PICTURE_SECONDS = 7 * 24 * 3600
PICTURE_POLICY = "default-src 'none'; style-src 'unsafe-inline'"  # an image loads no stylesheet


@page
def index(request: HttpRequest) -> HttpResponse:
    query = asked(request, CatalogueQuery)
    named = search(query["q"], VARIANTS.values()) if query["q"] else main_games()
    found = [variant for variant in named if passes(variant, query)]
    context = {
        "q": query["q"],
        "longest": LONGEST_SEARCH,
        "filters": [(each, query[each.name]) for each in FILTERS],
        "is_filtered": any(query[each.name] for each in FILTERS),
        "total": len(VARIANTS),
        "found": found,
        "shelves": shelved(found),
        "instead": [] if found else (named or near_misses(query["q"]))[:SIMILAR],
        "starred": starred_games(viewer(request)),
    }
    return render(request, "rules/index.html", context)


@page
def rules(request: HttpRequest, variant: str) -> HttpResponse:
    chosen = named_variant(variant)
    game = main_game(chosen)
    usual = describe(game)
    context = {
        "variant": chosen,
        "game": game,
        "rule_sets": [game, *rule_sets(game)],
        "points": [(point, point not in usual) for point in describe(chosen)],
        "seed": EXAMPLE_SEED,
        "piles": deal(chosen, EXAMPLE_SEED).visible(),
        "survey": winnable_share(chosen.id),
        "has_daily": chosen.id in settings.DAILY_VARIANTS,
        "shelf": shelf_of(game),
        "similar": similar_games(chosen, SIMILAR),
        "starred": starred_games(viewer(request)),
    }
    return render(request, "rules/rules.html", context)


@require_safe
@cache_control(public=True, max_age=PICTURE_SECONDS)
def opening(request: HttpRequest, variant: str) -> HttpResponse:
    """A game's miniature as a file, so that a page of many loads only those that are looked at."""
    if variant not in VARIANTS:
        raise Http404
    return HttpResponse(
        render_to_string("rules/opening.svg", {"id": variant}),
        content_type="image/svg+xml",
        headers={"Content-Security-Policy": PICTURE_POLICY},
    )
