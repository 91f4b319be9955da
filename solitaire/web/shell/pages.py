"""What every page shares: how it reads its query, and how it refuses."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, ParamSpec

from django.conf import settings
from django.core.paginator import Page, Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import translation
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django.views.defaults import page_not_found
from rest_framework.request import Request
from rest_framework.serializers import Serializer, ValidationError

from leaderboard.contests.kinds import find_contest
from solitaire.api.bodies import Query
from solitaire.api.errors import as_problem
from solitaire.api.languages import is_offered
from solitaire.api.problems import NotFound, Problem, Sealed, Unauthenticated
from solitaire.api.throttle import address, spend

P = ParamSpec("P")
View = Callable[Concatenate[HttpRequest, P], HttpResponse]

_TEMPLATES: dict[type[Problem], str] = {NotFound: "404.html", Sealed: "shell/sealed.html"}


def page(view: View[P]) -> View[P]:
    """Makes a view a page: throttled, never cached, and showing any refusal as HTML."""
    return never_cache(require_safe(explained(view)))


def explained(view: View[P]) -> View[P]:
    @wraps(view)
    def respond(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        follow_the_readers_choice(request)
        try:
            spend("pages", request.user.pk or address(request))
            return view(request, *args, **kwargs)
        except Unauthenticated:
            return redirect(reverse("signin", query={"next": request.get_full_path()}))
        except (Problem, ValidationError) as error:
            problem = as_problem(error)
            template = _TEMPLATES.get(type(problem), "shell/refused.html")
            contest = find_contest(problem.extra.get("contest") or "")
            context = {**problem.document(), "contest": contest}
            html = render_to_string(template, context, request)
            return HttpResponse(html, status=problem.status, headers=problem.headers())

    return respond


def follow_the_readers_choice(request: HttpRequest) -> None:
    """Of a language, for the rest of this request. Their account's comes before their browser's."""
    account, cookie = getattr(request.user, "language", ""), settings.LANGUAGE_COOKIE_NAME
    choices = request.GET.get("language"), account, request.COOKIES.get(cookie)
    if chosen := next(filter(is_offered, choices), None):
        translation.activate(chosen)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    follow_the_readers_choice(request)
    return page_not_found(request, exception)


def allow_popup(view: View[P]) -> View[P]:
    """For each page of an app's sign-in, which may run in a popup. The site's usual policy would
    cut that popup off from the app's window for good."""

    @wraps(view)
    def allowed(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        response = view(request, *args, **kwargs)
        response["Cross-Origin-Opener-Policy"] = "unsafe-none"
        return response

    return allowed


def paged(request: HttpRequest, rows: Any, size: int) -> Page[Any]:
    """The page that `?page=` asks for, as `shell/pager.html` needs it."""
    return Paginator(rows, size).get_page(request.GET.get("page"))


def asked(request: HttpRequest, serializer: type[Serializer[Any]]) -> dict[str, Any]:
    """The page's query, checked as the API would check it."""
    return Query(Request(request), serializer)
