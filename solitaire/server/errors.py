"""Errors that no view caught: a problem for a program, and a page for a person."""

import sys

from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from solitaire.api.errors import as_problem, problem_response
from solitaire.api.problems import Invalid, Problem
from solitaire.site.current import last_known_site

FOR_PROGRAMS = ("/api/", "/readyz")


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        name = request.headers.get("Host", "")[:100]
        detail = _(
            "This server does not answer to the name %(name)s. Whoever runs it can add that "
            "name, without its port, to the setting ALLOWED_HOSTS."
        ) % {"name": name}
    else:
        detail = _("The request is malformed, or too large")
    return answer(request, Invalid(detail))


def server_error(request: HttpRequest) -> HttpResponse:
    error = sys.exception()
    assert isinstance(error, Exception)
    return answer(request, as_problem(error))


def answer(request: HttpRequest, problem: Problem) -> HttpResponse:
    response = problem_response(problem)
    if not f"{request.path}/".startswith(FOR_PROGRAMS):
        # Without the request, since finding its user would need the database.
        context = problem.document() | {"site": last_known_site()}
        response.content = render_to_string("shell/refused.html", context)
        response["Content-Type"] = "text/html; charset=utf-8"
    return response
