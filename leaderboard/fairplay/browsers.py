"""A random mark that a browser keeps, whoever signs in to it."""

import secrets
from collections.abc import Callable
from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse

COOKIE, KEPT_FOR = "browser", timedelta(days=365)

View = Callable[[HttpRequest], HttpResponse]


def mark_browsers(get_response: View) -> View:
    """Middleware. Only a client that takes the site's other cookies is given this one."""

    def middleware(request: HttpRequest) -> HttpResponse:
        is_new = COOKIE not in request.COOKIES
        had_cookies = bool(request.COOKIES)
        if is_new and had_cookies:
            request.COOKIES[COOKIE] = secrets.token_urlsafe(16)  # for this very request too
        response = get_response(request)
        if is_new and (had_cookies or response.cookies) and settings.FLAGS:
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
