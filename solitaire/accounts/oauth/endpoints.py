"""What an OAuth library calls. These take forms and write errors as the RFCs do, not as the API."""

from base64 import b64decode
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import path, reverse
from django.utils import translation
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe
from rest_framework.serializers import Serializer, ValidationError

from solitaire.api.bodies import Checked
from solitaire.api.errors import as_problem
from solitaire.api.problems import Problem
from solitaire.api.throttle import address, spend

from ..models import Token
from ..tokens import digest
from . import flow
from .serializers import FOR_APPS, Exchange, Revocation

View = Callable[[HttpRequest], HttpResponse]


def _form(serializer: type[Serializer[Any]], answer: Callable[[Checked], HttpResponse]) -> View:
    def view(request: HttpRequest) -> HttpResponse:
        translation.activate(settings.LANGUAGE_CODE)  # OAuth allows only ASCII in a description
        form = serializer(data=_named_in_header(request) | request.POST.dict())
        try:
            spend("sign-ins", address(request))
            form.is_valid(raise_exception=True)
            return answer(form.validated_data)
        except ValidationError as error:
            other_grant = "grant_type" in form.errors and "grant_type" in request.POST
            code = "unsupported_grant_type" if other_grant else "invalid_request"
            detail = as_problem(error).detail if request.POST else "Send the fields as a form."
            return JsonResponse({"error": code, "error_description": detail}, status=400)
        except Problem as problem:
            code = "temporarily_unavailable" if problem.headers() else "invalid_grant"
            document = {"error": code, "error_description": problem.detail} | problem.document()
            return JsonResponse(document, status=problem.status, headers=problem.headers())

    return csrf_exempt(never_cache(require_POST(view)))


def _named_in_header(request: HttpRequest) -> dict[str, str]:
    """Many libraries send the app's id as a Basic user name, and not as a field."""
    scheme, _, encoded = request.headers.get("Authorization", "").partition(" ")
    with suppress(ValueError):
        if scheme.lower() == "basic":
            return {"client_id": b64decode(encoded).decode().partition(":")[0]}
    return {}


def _revoke(form: Checked) -> HttpResponse:
    """RFC 7009: holding a token is enough, and an unknown one is no error."""
    Token.objects.filter(digest=digest(form["token"])).delete()
    return JsonResponse({})


@require_safe
def _metadata(request: HttpRequest) -> HttpResponse:
    """RFC 8414."""
    site = request.build_absolute_uri("/").rstrip("/")
    return JsonResponse(
        {
            "issuer": site,
            "authorization_endpoint": site + reverse("authorize"),
            "token_endpoint": site + reverse("oauth_token"),
            "revocation_endpoint": site + reverse("oauth_revoke"),
            "scopes_supported": FOR_APPS,
            "response_types_supported": ["code"],
            "grant_types_supported": ["authorization_code"],
            "code_challenge_methods_supported": ["S256"],
            "token_endpoint_auth_methods_supported": ["none"],
            "revocation_endpoint_auth_methods_supported": ["none"],
        }
    )


urlpatterns = [
    path("oauth/token", _form(Exchange, flow.exchange), name="oauth_token"),
    path("oauth/revoke", _form(Revocation, _revoke), name="oauth_revoke"),
    path(".well-known/oauth-authorization-server", _metadata),
]
