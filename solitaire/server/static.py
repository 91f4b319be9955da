"""Static files, compressed on first use so that there is no build step.

ServeStatic only sends compressed files that lie beside the plain ones, with the same strong tag.
"""

import asyncio
import gzip
from collections.abc import AsyncIterator
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, cast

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
    files = {name: storage for finder in get_finders() for name, storage in finder.list([])}
    digest = sha256()
    for name in sorted(files):
        digest.update(name.encode() + Path(files[name].path(name)).read_bytes())
    return digest.hexdigest()[:10]


class VersionedStorage(StaticFilesStorage):
    def url(self, name: str | None) -> str:
        return super().url(f"{version()}/{name}")


class StaticFiles(ServeStaticMiddleware):
    def __init__(self, get_response: Any) -> None:
        super().__init__(get_response)
        self._compressed: dict[str, tuple[str, bytes]] = {}  # by path, with the file's ETag
        self._versioned = f"{self.static_prefix}{version()}/"

    async def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if not request.path_info.startswith(self._versioned):
            return await self._respond(request)
        request.path_info = request.path_info.replace(self._versioned, self.static_prefix, 1)
        response = await self._respond(request)
        if response.status_code < 400:
            response["Cache-Control"] = "public, max-age=31536000, immutable"
        return response

    async def _respond(self, request: HttpRequest) -> HttpResponseBase:
        if not (request.path.startswith(self.static_prefix) and request.path.endswith(TEXT)):
            return await super().__call__(request)
        # The gzipped file and the plain one share a weak tag. ServeStatic knows it as a strong one.
        if held := request.META.get("HTTP_IF_NONE_MATCH"):
            request.META["HTTP_IF_NONE_MATCH"] = held.removeprefix("W/")
        response = await super().__call__(request)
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
