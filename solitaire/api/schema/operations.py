"""From a route's declaration to its OpenAPI operation."""

from collections.abc import Iterator
from inspect import getmodule
from itertools import groupby
from typing import Any, get_args, get_origin, get_type_hints

from drf_spectacular.openapi import AutoSchema
from drf_spectacular.plumbing import ResolvedComponent
from drf_spectacular.utils import OpenApiExample, OpenApiParameter

from .. import problems
from ..routes import Answer, Route, TextFile
from ..scopes import listed
from ..streams import JsonFile, JsonLines, ZipArchive
from .handwritten import examples
from .json_schema import Schema, Shapes
from .refusals import ProblemDocument, refusal

JSON = "application/json"
IN_PATHS = {
    "id": ("", None),
    "day": ("`YYYY-MM-DD`, in the site's time zone. A GET may say `today`.", "today"),
    "variant": ("An id from `/variants`.", "usk"),
    "name": ("A player's name, in any case.", None),
    "invite": ("A club's `invite`.", None),
}


class RouteSchema(AutoSchema):
    @property
    def handler(self) -> Any:
        return getattr(self.view, self.method.lower())

    @property
    def route(self) -> Route:
        route: Route = self.handler.route
        return route

    @property
    def shapes(self) -> Shapes:
        return Shapes(self.registry, lambda body: self.resolve_serializer(body, "request").ref)

    def get_operation(self, *args: Any, **kwargs: Any) -> Schema | None:
        operation = super().get_operation(*args, **kwargs)
        if operation and "304" in operation["responses"]:
            operation.setdefault("parameters", []).append({"$ref": "#/components/parameters/held"})
        return operation

    def get_operation_id(self) -> str:
        return self.route.name

    def get_summary(self) -> str:
        return self._prose().partition(". ")[0].rstrip(".").replace("`", "")

    def get_description(self) -> str:  # type: ignore[override]
        return self._prose().partition(". ")[2]

    def _prose(self) -> str:
        """The method's docstring, on one line."""
        return " ".join(self.handler.__doc__.split())

    def get_tags(self) -> list[str]:
        """The feature's folder, unless its views give a `TAG`."""
        feature = self.view.__module__.split(".")[-2]
        return [getattr(getmodule(self.view), "TAG", feature.capitalize())]

    def get_auth(self) -> list[Schema]:
        if not self.view.authentication_classes:
            return [{}]
        ways: list[Schema] = [{"token": listed(self.route.scopes)}, {"session": []}]
        return ways if problems.Unauthenticated in self.route.problems else [*ways, {}]

    def get_response_serializers(self) -> None:
        """There are none: `_get_response_bodies` reads the method's annotation."""

    def get_override_parameters(self) -> list[Any]:
        return [*self._path_parameters(), *filter(None, [self.route.query])]

    def _path_parameters(self) -> Iterator[OpenApiParameter]:
        for name, (description, example) in IN_PATHS.items():
            if f"{{{name}}}" in self.path:
                shown = (
                    OpenApiExample(example, example) if example and self.method == "GET" else None
                )
                yield OpenApiParameter(
                    name, str, "path", description=description, examples=[shown] if shown else []
                )

    def _map_serializer_field(self, field: Any, direction: Any, *args: Any, **kwargs: Any) -> Any:
        if shape := getattr(field, "shape", None):
            shape = shape | None if field.allow_null else shape
            return self.shapes.of(shape) | {"description": field.help_text}
        schema = super()._map_serializer_field(field, direction, *args, **kwargs)  # type: ignore[no-untyped-call]
        schema.pop("x-spec-enum-id", None)
        if "pattern" in schema:
            schema["pattern"] = schema["pattern"].replace(r"\Z", "$")
        if getattr(field.parent, "partial", False):
            schema.pop("default", None)  # what a PATCH leaves out stays as it is
        return schema

    def _get_request_body(self, direction: str = "request") -> Schema | None:
        body = self.route.body
        if body is None:
            return None
        if self.method == "PATCH" and not get_args(body):
            schema = self.resolve_serializer(body(partial=True), "request").ref
        else:
            schema = self.shapes.of(body)
        content = {JSON: {"schema": schema}}
        if (media_type := self.view.parser_classes[0].media_type) != JSON:
            file = {"type": "string", "examples": [examples()["FileText"]["text"]]}
            content = {media_type: {"schema": file}} | content
        return {"content": content, "required": self.method != "DELETE"}

    def _get_response_bodies(self, direction: str = "response") -> Schema:
        returned = get_type_hints(self.handler)["return"]
        responses = dict(self._answers(returned))
        for status, kinds in groupby(self._problems(), lambda kind: kind.status):
            responses[status] = self._refusal(list(kinds))
        return {str(status): responses[status] for status in sorted(responses)}

    def _answers(self, hint: Any) -> Iterator[tuple[int, Schema]]:
        kind, inner = get_origin(hint) or hint, get_args(hint)
        if hint is type(None):
            yield 204, {"description": "Done."}
        elif len(inner) > 1:
            for option in inner:
                yield from self._answers(option)
        elif issubclass(kind, Answer):
            yield kind.status, _answer(f"{kind.__name__}.", JSON, self.shapes.of(inner[0]))
        elif issubclass(kind, JsonLines):
            yield 200, _answer("One of these a line.", kind.media_type, self.shapes.of(inner[0]))
        elif issubclass(kind, JsonFile):
            yield 200, _answer("A file.", kind.media_type, self.shapes.of(inner[0]))
        elif issubclass(kind, ZipArchive):
            yield 200, _answer("A file.", kind.media_type, {"type": "string", "format": "binary"})
        elif issubclass(kind, TextFile):
            text = {"type": "string", "examples": [examples()[kind.media_type]]}
            yield from self._tagged(_answer("A file.", kind.media_type, text))
        else:
            yield from self._tagged(_answer("OK.", JSON, self.shapes.of(hint)))

    def _tagged(self, answer: Schema) -> Iterator[tuple[int, Schema]]:
        if self.method == "GET":
            yield 304, {"$ref": "#/components/responses/unchanged"}
            answer["headers"] = {"ETag": {"$ref": "#/components/headers/ETag"}}
        yield 200, answer

    def _problems(self) -> list[type[problems.Problem]]:
        route = self.route
        implied: dict[type[problems.Problem], object] = {
            problems.Invalid: route.body or route.query,
            problems.Unauthenticated: self.view.authentication_classes,  # a revoked token
            problems.Forbidden: self.view.authentication_classes,  # a ban, a scope, or CSRF
            problems.NotFound: "{" in self.path,
            problems.TooLarge: route.body,
            problems.Throttled: True,
            problems.Unavailable: True,
        }
        kinds = {*route.problems, *(kind for kind, applies in implied.items() if applies)}
        return sorted(kinds, key=lambda kind: (kind.status, kind.code))

    def _refusal(self, kinds: list[type[problems.Problem]]) -> Schema:
        name = "_or_".join(kind.code for kind in kinds)
        response = refusal(kinds, self.shapes.of(ProblemDocument))
        component = ResolvedComponent(name, "responses", response, name)
        self.registry.register_on_missing(component)
        return component.ref


def _answer(description: str, media_type: str, schema: Schema) -> Schema:
    return {"description": description, "content": {media_type: {"schema": schema}}}
