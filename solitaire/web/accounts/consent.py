"""The page on which a player allows an app, or does not."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST
from rest_framework.serializers import ValidationError

from solitaire.accounts.authentication import require_shown, signed_in
from solitaire.accounts.oauth.flow import Consent
from solitaire.accounts.oauth.serializers import Authorization
from solitaire.api.bodies import read_object
from solitaire.api.errors import as_problem, problem_response
from solitaire.api.problems import Invalid, Problem
from solitaire.api.scopes import IN_WORDS
from solitaire.api.throttle import spend
from solitaire.web.shell.pages import allow_popup, asked, page


@allow_popup
@page
def authorize(request: HttpRequest) -> HttpResponse:
    try:
        consent = Consent.to(asked(request, Authorization))
    except (Invalid, ValidationError) as error:
        fault = as_problem(error).detail
        return render(request, "accounts/faulty_app.html", {"fault": fault}, status=400)
    signed_in(request)
    context = {"consent": consent, "wishes": [IN_WORDS[scope] for scope in consent.scopes]}
    return render(request, "accounts/consent.html", context)


@require_POST
def decide(request: HttpRequest) -> HttpResponse:
    """Outside the API, since only a browser's session may consent, and never a token."""
    try:
        player = signed_in(request)
        require_shown(request, player)
        spend("sign-ins to one account", player.pk)
        consent = Consent.to(asked(request, Authorization))
        allowed = read_object(request.body).get("answer") == "allow"
    except (Problem, ValidationError) as error:
        return problem_response(as_problem(error))
    return JsonResponse({"location": consent.given_by(player) if allowed else consent.refused()})
