"""Static files, compressed on first use so that there is no build step.

ServeStatic compresses nothing as it serves, and Django's GZipMiddleware would compress a file
again for every request.
"""

import asyncio
import gzip
from collections.abc import AsyncIterator
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, cast

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.contrib.staticfiles.storage import StaticFilesStorage
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.http.response import HttpResponseBase
from servestatic.middleware import ServeStaticMiddleware

TEXT = (".css", ".js", ".svg")


@cache
def version() -> str:
    """A hash of every static file. It is a folder in their addresses, so that the modules which a
    script imports have it too, and a page never meets a script that was cached for an older one."""
    digest = sha256()
    for finder in get_finders():
        for name, storage in sorted(finder.list([]), key=lambda found: found[1].path(found[0])):
            digest.update(name.encode() + Path(storage.path(name)).read_bytes())
    return digest.hexdigest()[:10]


class VersionedStorage(StaticFilesStorage):
    def url(self, name: str | None) -> str:
        return super().url(f"{version()}/{name}")


class StaticFiles:
    """Middleware, around ServeStatic's own."""

    def __init__(self, get_response: Any) -> None:
        self._serve = ServeStaticMiddleware(get_response)
        self._compressed: dict[str, tuple[str, bytes]] = {}  # by path, with the file's ETag
        self._versioned = f"{settings.STATIC_URL}{version()}/"

    async def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if not request.path_info.startswith(self._versioned):
            return await self._respond(request)
        request.path_info = request.path_info.replace(self._versioned, settings.STATIC_URL, 1)
        response = await self._respond(request)
        if response.status_code < 400:
            response["Cache-Control"] = "public, max-age=31536000, immutable"
        return response

    async def _respond(self, request: HttpRequest) -> HttpResponseBase:
        if not (request.path.startswith(settings.STATIC_URL) and request.path.endswith(TEXT)):
            return await self._serve(request)
        # The gzipped file and the plain one share a weak tag. ServeStatic knows it as a strong one.
        if held := request.META.get("HTTP_IF_NONE_MATCH"):
            request.META["HTTP_IF_NONE_MATCH"] = held.removeprefix("W/")
        response = await self._serve(request)
        if "ETag" not in response:
            return response
        response["ETag"], response["Vary"] = f"W/{response['ETag']}", "Accept-Encoding"
        whole = request.method == "GET" and response.status_code == 200
        if not whole or "gzip" not in request.headers.get("Accept-Encoding", ""):
            return response
        etag, body = self._compressed.get(request.path, ("", b""))
        if etag != response["ETag"]:
            chunks = cast(
                AsyncIterator[bytes], cast(StreamingHttpResponse, response).streaming_content
            )
            body = await asyncio.to_thread(gzip.compress, b"".join([part async for part in chunks]))
            self._compressed[request.path] = response["ETag"], body
        changed = {"Content-Encoding": "gzip", "Content-Length": str(len(body))}
        return HttpResponse(body, headers={**response.headers, **changed})
