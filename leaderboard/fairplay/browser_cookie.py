"""A random mark that a browser keeps, whoever signs in to it."""

import secrets
from collections.abc import Callable
from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import salted_hmac

COOKIE, KEPT_FOR = "browser", timedelta(days=365)

View = Callable[[HttpRequest], HttpResponse]


def browser_mark(request: HttpRequest) -> str:
    """A keyed hash of it, which is empty for a client that has none."""
    cookie = request.COOKIES.get(COOKIE, "")
    return cookie and salted_hmac("browser", ascii(cookie), algorithm="sha256").hexdigest()[:32]


def mark_browsers(get_response: View) -> View:
    """Middleware. Only a client that takes the site's other cookies is given this one."""

    def middleware(request: HttpRequest) -> HttpResponse:
        is_new = COOKIE not in request.COOKIES
        had_cookies = bool(request.COOKIES)
        if is_new and had_cookies:
            request.COOKIES[COOKIE] = secrets.token_urlsafe(16)  # for this very request too
        response = get_response(request)
        is_for_anyone = "public" in response.get("Cache-Control", "")
        if is_new and (had_cookies or response.cookies) and settings.FLAGS and not is_for_anyone:
            response.set_cookie(
                COOKIE,
                request.COOKIES.get(COOKIE) or secrets.token_urlsafe(16),
                max_age=KEPT_FOR,
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
        return response

    return middleware
