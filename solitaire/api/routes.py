"""Declaring a route. Its method returns a typed document, so mypy checks what the schema says."""

from collections.abc import Callable, Set
from dataclasses import dataclass
from enum import Enum, auto
from functools import wraps
from inspect import signature
from typing import Any, ClassVar, Generic, TypeVar

from django.http import HttpResponse
from django.http.response import HttpResponseBase
from django.urls import URLPattern, path
from django.utils.http import content_disposition_header
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from . import ignored_fields, scopes
from .bodies import Query, checked
from .etags import revalidated
from .problems import Problem, Unauthenticated, required
from .scopes import Scope
from .throttle import STORED_AS_MOVES, caller, spend, spend_storage

T = TypeVar("T")
Step = Callable[..., object]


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


class Runs(Enum):
    """Where a POST is answered."""

    ALONE = auto()  # on a thread of its own
    # If its body is short, on a pool: a move costs less than a new thread and connection.
    POOLED = auto()
    # One at a time, as they came. Hundreds may start an attempt in the same second, and together
    # they would fight for the write lock and all finish late, with their clocks running.
    IN_ORDER = auto()


@dataclass(frozen=True)
class Route:
    name: str
    problems: tuple[type[Problem], ...]
    body: Any
    query: Any
    scopes: Set[Scope]
    runs: Runs


def route(
    name: str,
    *problems: type[Problem],
    scope: Scope | None = None,
    spends: str = "",
    runs: Runs = Runs.ALONE,
    query: Any = None,
    body: Any = None,
    reader: Step | None = None,
    **finders: Step,
) -> Callable[[Step], Callable[..., HttpResponseBase]]:
    """Declare a view's method, and enforce what is declared. `name` is its operation id.

    The method is given what its parameters name. In this order, a request has or gets:

    - `request`, `viewer`, `by` (its `Caller`), and the parts of the path
    - `player`: asking for it makes the route refuse anyone who is not signed in
    - the `scope`, if it came with a token. Unless one is named, a GET needs `read`, and anything
      else needs them all.
    - one charge to the throttle that it `spends`
    - what each of the `finders` returns, under its keyword
    - `query`, checked by that serializer
    - `body`, checked by that serializer. For a type that is no serializer, give a `reader`.

    Finders and readers are given their own parameters likewise. `problems` are the route's own
    refusals: the schema adds those that follow from the above.
    """
    steps = dict(finders)
    if query:
        steps["query"] = lambda request: Query(request, query)
    if body:
        if not (reader or hasattr(body, "is_valid")):
            raise TypeError(f"The body of {name} needs a serializer or a reader")
        steps["body"] = reader or (lambda request: checked(request, body))

    def declare(method: Step) -> Callable[..., HttpResponseBase]:
        asks = {step: tuple(signature(step).parameters) for step in (*steps.values(), method)}
        needs_player = any("player" in names for names in asks.values())
        needs_scopes = scopes.needed(method.__name__, scope)

        @wraps(method)
        def respond(view: APIView, request: Request, **path: str) -> HttpResponseBase:
            def call(step: Step) -> object:
                return step(**{name: known[name] for name in asks[step]})

            viewer, by = request.user if request.user.is_authenticated else None, caller(request)
            known: dict[str, Any] = {"self": view, "request": request, "viewer": viewer, "by": by}
            known |= path | {"player": required(viewer)} if needs_player else path
            scopes.require(scopes.granted_to(request), needs_scopes)
            if spends:
                spend(spends, by.player_id or by.address)
            if spends in STORED_AS_MOVES:
                spend_storage(by, STORED_AS_MOVES[spends])
            try:
                for key, step in steps.items():
                    known[key] = call(step)
                response = _response(call(method))
            finally:  # a misspelt field may be the very cause of a refusal
                if ignored := ignored_fields.header_value(request, query, body):
                    view.headers[ignored_fields.HEADER] = ignored
            return revalidated(request, response) if method.__name__ == "get" else response

        refusals = (*problems, Unauthenticated) if needs_player else problems
        vars(respond)["route"] = Route(name, refusals, body, query, needs_scopes, runs)
        return respond

    return declare


def api_path(pattern: str, view: type[APIView]) -> URLPattern:
    """The URL is named after the first route of its view, as in `api:create_race`."""
    first = next(method.route for method in vars(view).values() if hasattr(method, "route"))
    return path(pattern, view.as_view(), name=first.name)


def route_of(view: object, method: str) -> Route | None:
    """What was declared for this method of the view that a URL resolves to."""
    return getattr(getattr(getattr(view, "view_class", None), method, None), "route", None)


def _response(answer: object) -> HttpResponseBase:
    match answer:
        case HttpResponseBase():
            return answer
        case Answer():
            return Response(answer.document, answer.status)
        case None:
            return Response(status=204)
    return Response(answer)
