"""Declaring a route. Its method returns a typed document, so mypy checks what the schema says."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any, ClassVar, Generic, TypeVar

from django.http import HttpResponse
from django.http.response import HttpResponseBase
from django.utils.http import content_disposition_header
from rest_framework.request import Request
from rest_framework.response import Response

from .etags import revalidated
from .problems import Problem

T = TypeVar("T")


@dataclass(frozen=True)
class Answer(Generic[T]):
    """A document with another status than 200."""

    status: ClassVar[int]
    document: T


class Created(Answer[T]):
    status = 201


class Accepted(Answer[T]):
    status = 202


class TextFile(HttpResponse):
    media_type = "text/plain"

    def __init__(self, name: str, text: str = "") -> None:
        saved_as = {"Content-Disposition": content_disposition_header(True, name)}
        super().__init__(text, f"{self.media_type}; charset=utf-8", headers=saved_as)


class CsvFile(TextFile):
    media_type = "text/csv"


@dataclass(frozen=True)
class Route:
    name: str
    problems: tuple[type[Problem], ...]
    body: Any
    query: Any


def route(
    name: str, *problems: type[Problem], body: Any = None, query: Any = None
) -> Callable[[Callable[..., object]], Callable[..., HttpResponseBase]]:
    """`name` is what generated clients call it. `body` and `query` are what it reads.

    `problems` are its own refusals; `Unauthenticated` says that it needs a player. Those that
    follow from having a body, a query or an id, and those of every route, are added by the schema.
    """

    def declare(method: Callable[..., object]) -> Callable[..., HttpResponseBase]:
        @wraps(method)
        def respond(view: object, request: Request, **path: str) -> HttpResponseBase:
            response = _response(method(view, request, **path))
            return revalidated(request, response) if method.__name__ == "get" else response

        vars(respond)["route"] = Route(name, problems, body, query)
        return respond

    return declare


def _response(answer: object) -> HttpResponseBase:
    match answer:
        case HttpResponseBase():
            return answer
        case Answer():
            return Response(answer.document, answer.status)
        case None:
            return Response(status=204)
    return Response(answer)
