"""How a link looks when it is posted elsewhere: by Open Graph, and by oEmbed."""

from contextlib import suppress
from typing import Any, NamedTuple
from urllib.parse import urljoin, urlsplit

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.urls import Resolver404, resolve, reverse
from django.utils.dateformat import format as written
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from rest_framework import serializers
from rest_framework.utils.urls import replace_query_param

from games.models import Game
from games.pictures.painting import STILL
from games.play.access import visible_game
from games.play.documents import credited_name
from games.variants.lookup import local_name
from leaderboard.dailies.days import find_daily, parse_day
from leaderboard.models import Board, Daily, Series, Tournament
from leaderboard.series.access import find_series
from leaderboard.tournaments.access import find_tournament
from solitaire.accounts.names import shown_name
from solitaire.api.languages import active_language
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

    @property
    def oembed(self) -> str:
        return urljoin(self.url, reverse("oembed", query={"url": self.url} | _language()))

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
    names = {"game": local_name(game.variant), "player": shown_name(credited_name(game))}
    title = (
        _("%(game)s, played by %(player)s") if game.owner else _("%(game)s, played by the solver")
    ) % names
    if game.status != Game.Status.WON:
        return _unfurl(request, "game", [game.id], title, _("Watch this game of solitaire."))
    result = ngettext(
        "Won in %(count)s move. Watch the replay.",
        "Won in %(count)s moves. Watch the replay.",
        game.moves,
    )
    won = _unfurl(request, "game", [game.id], title, result % {"count": game.moves})
    return won._replace(picture=replace_query_param(won.picture, "at", 0))  # all wins end alike


def of_daily(request: HttpRequest, daily: Daily, query: QueryDict | None = None) -> Unfurl | None:
    """Its embed is of the board that the query names, which is the request's own unless given."""
    query = request.GET if query is None else query
    if "club" in query:
        return None
    names = {"game": local_name(daily.variant), "date": written(daily.day, _("j F Y"))}
    title = _("%(game)s daily, %(date)s") % names
    words = _("One winnable deal, the same for everyone.")
    unfurl = _unfurl(request, "daily", [daily.day, daily.variant], title, words)
    if (board := query.get("board", "")) not in Board.Name.values:
        return unfurl
    url, embed = (replace_query_param(each, "board", board) for each in (unfurl.url, unfurl.embed))
    return unfurl._replace(url=url, embed=embed)


def of_tournament(request: HttpRequest, tournament: Tournament) -> Unfurl | None:
    if tournament.is_private:
        return None
    words = _("A solitaire tournament, on the same deals for everyone.")
    return _unfurl(request, "tournament", [tournament.id], tournament.name, words)


def of_series(request: HttpRequest, series: Series) -> Unfurl | None:
    """Its picture and its embed are those of its newest event."""
    event = None if series.is_private else series.events.last()
    if not (unfurl := event and of_tournament(request, event)):
        return None
    url = request.build_absolute_uri(series.get_absolute_url())
    words = _("A series of solitaire tournaments, with a league.")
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
        raise NotFound(_("That is not the address of a public game, daily, tournament or series"))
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
    parts = (
        reverse(f"{page}_{part}", args=args, query=_language()) for part in ("picture", "embed")
    )
    paths = reverse(page, args=args), *parts
    return Unfurl(title, words, *map(request.build_absolute_uri, paths))


def _language() -> dict[str, str]:
    """For an address that another site will fetch, which knows nothing of this page's reader."""
    language = active_language()
    return {} if language == settings.LANGUAGE_CODE else {"language": language}
