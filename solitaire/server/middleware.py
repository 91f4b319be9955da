import logging
import time
from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from solitaire.api.size_limits import MAX_BYTES
from solitaire.live.metrics import REQUESTS

from .health import healthz, readyz
from .metrics import metrics

logger = logging.getLogger("solitaire.requests")

View = Callable[[HttpRequest], HttpResponse]

PROBES: dict[str, View] = {"/healthz": healthz, "/readyz": readyz, "/metrics": metrics}

POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)


def probes(get_response: View) -> View:
    """These are asked by a machine's own address, so they precede the checks of Host and HTTPS."""

    def middleware(request: HttpRequest) -> HttpResponse:
        return PROBES.get(request.path_info.removesuffix("/"), get_response)(request)

    return middleware


def observe(get_response: View) -> View:
    """By route, never by path: a path may hold an invitation, or the link to a live game."""

    def middleware(request: HttpRequest) -> HttpResponse:
        began = time.perf_counter()
        response = get_response(request)
        seconds, status = time.perf_counter() - began, response.status_code
        route = f"/{request.resolver_match.route}" if request.resolver_match else "none"
        REQUESTS.labels(route, f"{status // 100}xx").observe(seconds)
        fields = {"method": request.method, "route": route, "status": status}
        fields |= {"ms": round(1000 * seconds), "client": request.META.get("REMOTE_ADDR")}
        logger.info("%(client)s %(method)s %(route)s %(status)s", fields, extra={"fields": fields})
        return response

    return middleware


class ContentSecurityPolicy(MiddlewareMixin):
    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        response.headers.setdefault("Content-Security-Policy", POLICY)
        return response


class NoLengthWithoutABody(MiddlewareMixin):
    """CommonMiddleware says 0, which a cache may take for the length of the answer it holds."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if response.status_code in (204, 304):
            del response["Content-Length"]
        return response


class ReadChunkedBodies(MiddlewareMixin):
    """DRF takes a body with no Content-Length for an empty one. Its parsers find the real end."""

    def process_request(self, request: HttpRequest) -> None:
        if "HTTP_TRANSFER_ENCODING" in request.META:
            request.META.setdefault("CONTENT_LENGTH", str(MAX_BYTES))


class IgnoreTrailingSlash(MiddlewareMixin):
    """With no redirect, which would lose a POST's body. The admin has slashes of its own."""

    def process_request(self, request: HttpRequest) -> None:
        if not request.path_info.startswith("/admin/"):
            request.path_info = request.path_info.removesuffix("/") or "/"
