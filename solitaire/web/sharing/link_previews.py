"""How a link looks when it is posted elsewhere: by Open Graph, and by oEmbed."""

from contextlib import suppress
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from django.http import HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.template.defaultfilters import pluralize
from django.urls import Resolver404, resolve, reverse
from django.utils.dateformat import format as written
from django.utils.html import format_html
from rest_framework import serializers

from games.models import Game
from games.pictures.painting import STILL
from games.play.access import visible_game
from games.play.documents import credited_name
from games.variants.lookup import variant_of
from leaderboard.dailies.days import find_daily, parse_day
from leaderboard.models import Board, Daily, Series, Tournament
from leaderboard.series.access import find_series
from leaderboard.tournaments.access import find_tournament
from solitaire.accounts.names import shown_name
from solitaire.api.problems import NotFound, Sealed
from solitaire.site.current import current_site

from .anonymous_views import public

WIDTH, HEIGHT = 560, 480


class Unfurl(NamedTuple):
    title: str
    description: str
    url: str
    picture: str
    embed: str

    def frame(self, width: int = WIDTH, height: int = HEIGHT) -> str:
        """The markup for another site, as plain text: a template that shows it will escape it."""
        tag = (
            '<iframe src="{}" title="{}" width="{}" height="{}" style="max-width: 100%" '
            'frameborder="0"></iframe>'
        )
        return "".join(format_html(tag, self.embed, self.title, width, height))


def of_game(request: HttpRequest, game: Game) -> Unfurl | None:
    """It leaves out the game's contest, whose link may be private."""
    if game.sealed or game.club:
        return None
    player = shown_name(credited_name(game)) if game.owner else "the solver"
    title = f"{variant_of(game.variant).name}, played by {player}"
    if game.status != Game.Status.WON:
        return _unfurl(request, "game", [game.id], title, "Watch this game of solitaire.")
    result = f"Won in {game.moves} move{pluralize(game.moves)}. Watch the replay."
    won = _unfurl(request, "game", [game.id], title, result)
    return won._replace(picture=f"{won.picture}?at=0")  # all wins end alike


def of_daily(request: HttpRequest, daily: Daily, query: QueryDict | None = None) -> Unfurl | None:
    """Its embed is of the board that the query names, which is the request's own unless given."""
    query = request.GET if query is None else query
    if "club" in query:
        return None
    title = f"{variant_of(daily.variant).name} daily, {written(daily.day, 'j F Y')}"
    words = "One winnable deal, the same for everyone."
    unfurl = _unfurl(request, "daily", [daily.day, daily.variant], title, words)
    board = f"?board={query['board']}" if query.get("board") in Board.Name.values else ""
    return unfurl._replace(url=unfurl.url + board, embed=unfurl.embed + board)


def of_tournament(request: HttpRequest, tournament: Tournament) -> Unfurl | None:
    if tournament.is_private:
        return None
    words = "A solitaire tournament, on the same deals for everyone."
    return _unfurl(request, "tournament", [tournament.id], tournament.name, words)


def of_series(request: HttpRequest, series: Series) -> Unfurl | None:
    """Its picture and its embed are those of its newest event."""
    event = None if series.is_private else series.events.last()
    if not (unfurl := event and of_tournament(request, event)):
        return None
    url = request.build_absolute_uri(series.get_absolute_url())
    words = "A series of solitaire tournaments, with a league."
    return unfurl._replace(title=series.name, description=words, url=url)


class OembedQuery(serializers.Serializer[Any]):
    url = serializers.CharField(max_length=500)
    maxwidth = serializers.IntegerField(min_value=1, default=10_000)
    maxheight = serializers.IntegerField(min_value=1, default=10_000)


@public
def oembed(request: HttpRequest) -> HttpResponse:
    if request.GET.get("format", "") not in ("", "json"):
        return HttpResponse("Only format=json is offered.", "text/plain", status=501)
    form = OembedQuery(data=request.GET)  # read as a form, in which an empty limit is no limit
    form.is_valid(raise_exception=True)
    query = form.validated_data
    unfurl, most = _linked(request, query["url"]), (query["maxwidth"], query["maxheight"])
    if unfurl is None:
        raise NotFound("That is not the address of a public game, daily, tournament or series")
    width, height = min(WIDTH, most[0]), min(HEIGHT, most[1])
    answer = {
        "version": "1.0",
        "type": "rich",
        "title": unfurl.title,
        "provider_name": current_site().name,
        "provider_url": request.build_absolute_uri(reverse("home")),
        "html": unfurl.frame(width, height),
        "width": width,
        "height": height,
    }
    if STILL[0] <= most[0] and STILL[1] <= most[1]:  # the limits bind a thumbnail too
        answer |= {"thumbnail_width": STILL[0], "thumbnail_height": STILL[1]}
        answer["thumbnail_url"] = unfurl.picture
    return JsonResponse(answer)


def _linked(request: HttpRequest, url: str) -> Unfurl | None:
    """The address is only read, and never fetched."""
    with suppress(ValueError, Resolver404, Sealed):
        parts = urlsplit(url)
        if parts.netloc.lower() != request.get_host().lower():
            return None
        page = resolve(parts.path.removesuffix("/"))
        match page.view_name.removesuffix("_embed"), page.kwargs:
            case "game", {"id": id}:
                return of_game(request, visible_game(id, None))
            case "daily", {"day": day, "variant": variant}:
                return of_daily(
                    request, find_daily(parse_day(day), variant), QueryDict(parts.query)
                )
            case "tournament", {"id": id}:
                return of_tournament(request, find_tournament(id, None))
            case "series", {"id": id}:
                return of_series(request, find_series(id, None))
    return None


def _unfurl(request: HttpRequest, page: str, args: list[Any], title: str, words: str) -> Unfurl:
    paths = (reverse(name, args=args) for name in (page, f"{page}_picture", f"{page}_embed"))
    return Unfurl(title, words, *map(request.build_absolute_uri, paths))
