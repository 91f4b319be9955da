"""What other sites may show. It is the same for everyone, and neither reads nor sets a cookie."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.cache import patch_cache_control
from django.utils.translation import gettext as _
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.http import require_safe
from rest_framework.serializers import ValidationError

from leaderboard.dailies.days import find_daily, parse_day
from leaderboard.models import Daily
from solitaire.api.errors import as_problem, problem_response
from solitaire.api.problems import NotFound, Problem
from solitaire.api.throttle import address, spend
from solitaire.site.current import current_site
from solitaire.web.shell.pages import P, View

FRESH_FOR = 30  # seconds
# The site's own policy, but with no forms, and with no limit on who frames it.
FRAMED = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'none'"
)


def public(view: View[P], refuse: Callable[[Problem], HttpResponse] = problem_response) -> View[P]:
    @wraps(view)
    def for_anyone(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        try:
            spend("pages", address(request))
            response = view(request, *args, **kwargs)
        except (Problem, ValidationError) as error:
            response = refuse(as_problem(error))
        seconds = FRESH_FOR if response.status_code == 200 else 0
        patch_cache_control(response, public=True, max_age=seconds)
        response["Access-Control-Allow-Origin"] = "*"
        return response

    return require_safe(for_anyone)


def embed(view: View[P]) -> View[P]:
    """A page that any site may frame. So may its refusal be, or the frame would be blank."""
    return xframe_options_exempt(public(view, _refused))


def framed(
    template: str, context: dict[str, Any], status: int = 200, **headers: str
) -> HttpResponse:
    """Rendered without the request, so that no template can ask who is looking."""
    html = render_to_string(f"sharing/{template}.html", context | {"site": current_site()})
    return HttpResponse(html, status=status, headers={"Content-Security-Policy": FRAMED, **headers})


def public_daily(request: HttpRequest, day: str, variant: str) -> Daily:
    if "club" in request.GET:
        raise NotFound(_("A club’s board is for its members"))
    return find_daily(parse_day(day), variant)


def _refused(problem: Problem) -> HttpResponse:
    return framed("refused", problem.document(), problem.status, **problem.headers())
