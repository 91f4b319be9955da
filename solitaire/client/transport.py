"""Requests, sent again whenever that is safe."""

import inspect
import json
import os
import ssl
import warnings
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing
from itertools import takewhile
from typing import Any, Self
from urllib.parse import unquote

import httpx
import truststore

from .errors import ClientError, IgnoredFields, Refused, Unreachable
from .retries import Retries

API = "/api/v1"
NEVER_SENT = (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout)


class Transport:
    """A call waits `timeout` seconds for an answer, and keeps trying for `patience` seconds."""

    def __init__(
        self,
        url: str = "http://localhost:8000",
        token: str | None = None,
        *,
        timeout: float = 20,
        patience: float = 120,
    ) -> None:
        if not url.startswith(("http://", "https://")):
            raise ClientError(f"The server's address must begin with http:// or https://: {url}")
        self.url = url.rstrip("/").removesuffix(API)
        self.token, self.timeout, self.patience = token, timeout, patience
        # Shorter than servers and proxies keep one, or a request could meet a closing connection.
        limits = httpx.Limits(keepalive_expiry=3)
        self.tls = _tls()
        self._http = httpx.Client(
            base_url=self.url + API, timeout=timeout, limits=limits, verify=self.tls
        )
        self._has_answered = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        self._http.close()

    @property
    def headers(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.token}"} if self.token else {}

    def get(self, path: str, **query: Any) -> Any:
        return self.request("GET", path, query=query)

    def post(self, path: str, body: object = None, *, repeatable: bool = False) -> Any:
        """`repeatable` says that doing it twice is the same as doing it once."""
        return self.request("POST", path, body, repeatable=repeatable)

    def request(
        self,
        method: str,
        path: str,
        body: object = None,
        query: Mapping[str, Any] = {},
        *,
        repeatable: bool = False,
    ) -> Any:
        """Any route's answer: its JSON, a file's text, or None. `path` follows `/api/v1`."""
        response = self._send(method, path, body, query, repeatable=repeatable or method == "GET")
        is_json = response.headers.get("Content-Type", "").startswith("application/json")
        return response.json() if is_json else response.text or None

    def every(self, path: str, **query: Any) -> Iterator[Any]:
        """The results of all of a list's pages."""
        while True:
            page = self.get(path, **query)
            yield from page["results"]
            if page["next"] is None:
                return
            query = dict(httpx.URL(page["next"]).params)  # the token goes to no other address

    def lines(self, path: str, **query: Any) -> Iterator[Any]:
        """The documents of an NDJSON answer, as they come."""
        with closing(self._send("GET", path, None, query, repeatable=True, stream=True)) as answer:
            try:
                yield from map(json.loads, answer.iter_lines())
            except httpx.RequestError as error:
                raise Unreachable(f"The answer from {self.url} was cut short: {error}") from error

    def _send(
        self,
        method: str,
        path: str,
        body: object,
        query: Mapping[str, Any],
        *,
        repeatable: bool,
        stream: bool = False,
    ) -> httpx.Response:
        request = self._http.build_request(method, path, json=body, headers=self.headers)
        given = {name: value for name, value in query.items() if value is not None}
        request.url = request.url.copy_merge_params(given)
        retries = Retries(self.patience)
        while True:
            try:
                response = self._http.send(request, stream=stream)
                self._has_answered = True
                _warn_of_ignored_fields(response)
                if response.is_success:
                    return response
                response.read()
            except httpx.RequestError as cause:
                error: ClientError = Unreachable(f"No answer from {self.url}: {cause}")
                # A server that has never answered is more likely a wrong address than a restart.
                if not (self._has_answered if isinstance(cause, NEVER_SENT) else repeatable):
                    raise error from cause
                retries.after(error)
                continue
            error, wait = _error(response), response.headers.get("Retry-After", "")
            if isinstance(error, Unreachable) and not repeatable:
                raise error
            retries.after(error, int(wait) if wait.isdecimal() else None)

    def _poll(self, path: str, is_ready: Callable[[Any], object], late: str, **query: Any) -> Any:
        """The route's answer, once it is ready."""
        retries = Retries(self.patience)
        while not is_ready(answer := self.get(path, **query)):
            retries.after(ClientError(f"{late} after {self.patience:g} s"))
        return answer

    def _download(self, path: str, **query: Any) -> httpx.Response:
        return self._send("GET", path, None, query, repeatable=True)


def _tls() -> ssl.SSLContext:
    """Trusts what the system trusts, unless the environment names other certificates."""
    if os.environ.get("SSL_CERT_FILE") or os.environ.get("SSL_CERT_DIR"):
        return httpx.create_ssl_context()  # truststore would ignore them on macOS and Windows
    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def _warn_of_ignored_fields(response: httpx.Response) -> None:
    if names := response.headers.get("Ignored-Fields"):
        asked = f"{response.request.method} {response.url.path}"
        ours = takewhile(
            lambda at: at.frame.f_globals.get("__package__") == __package__, inspect.stack(0)
        )
        callers_line = len(list(ours)) + 1
        warnings.warn(f"{asked} ignored: {unquote(names)}", IgnoredFields, callers_line)


def _error(response: httpx.Response) -> ClientError:
    if response.headers.get("Content-Type", "").startswith("application/problem+json"):
        return Refused(response.json())
    status = response.status_code
    detail = f"{response.url} answered {status} {response.reason_phrase}"
    if status in (502, 503, 504):  # a proxy, for a server that is away
        return Unreachable(detail)
    if response.has_redirect_location:
        detail += f": use {response.headers['Location']}"
    return Refused({"status": status, "code": "not_the_api", "detail": detail})
