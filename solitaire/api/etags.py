"""An ETag is the hash of the answer itself, so no change to an answer can be missed.

Django's ConditionalGetMiddleware would leave out HEAD, and give a gzipped answer's 304 another tag
than its 200.
"""

from hashlib import sha256

from django.http import HttpResponse
from django.http.response import HttpResponseBase
from django.utils.cache import patch_vary_headers
from django.utils.http import parse_etags
from rest_framework.request import Request
from rest_framework.response import Response


def revalidated(request: Request, response: HttpResponseBase) -> HttpResponseBase:
    # An answer depends on who asks, so no shared cache may keep it.
    response["Cache-Control"] = "private, no-cache"
    if isinstance(response, Response):
        response.add_post_render_callback(lambda rendered: _tag(request, rendered))
    elif isinstance(response, HttpResponse):
        _tag(request, response)
    return response


def _tag(request: Request, response: HttpResponse) -> None:
    digest = f'"{sha256(response.content).hexdigest()[:32]}"'
    response["ETag"] = f"W/{digest}"  # weak, because the gzipped answer has the same one
    patch_vary_headers(response, ["Accept-Encoding"])  # GZipMiddleware passes over a 304
    held = parse_etags(request.META.get("HTTP_IF_NONE_MATCH", ""))
    if {digest, "*"} & {tag.removeprefix("W/") for tag in held}:
        response.status_code, response.content = 304, b""
        del response["Content-Type"]
