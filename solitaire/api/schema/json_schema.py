"""From type annotations to JSON Schema. drf-spectacular's own would inline every document."""

from collections.abc import Callable
from dataclasses import is_dataclass
from enum import Enum
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from drf_spectacular.plumbing import ComponentRegistry, ResolvedComponent

from ..values import Keywords

Schema = dict[str, Any]

_SCALARS = {str: "string", int: "integer", float: "number", bool: "boolean", NoneType: "null"}


class Shapes:
    """Each TypedDict becomes a named component. Any other class is left to `otherwise`."""

    def __init__(self, registry: ComponentRegistry, otherwise: Callable[[type], Schema]) -> None:
        self.registry, self.otherwise = registry, otherwise

    def of(self, hint: Any, given: Any = None) -> Schema:
        """`given` stands for the type variable of the generic document that holds `hint`."""
        kind, inner = get_origin(hint) or hint, get_args(hint)
        if isinstance(hint, TypeVar):
            return self.of(given)
        if kind in _SCALARS:
            return {"type": _SCALARS[kind]}
        if kind in (Annotated, NotRequired):
            return self._annotated(self.of(inner[0], given), inner[1:])
        if kind in (Union, UnionType):
            return any_of([self.of(option, given) for option in inner])
        if kind in (list, tuple):
            return {"type": "array", "items": self.of(inner[0], given)}
        if kind is dict:
            return {"type": "object", "additionalProperties": self.of(inner[1], given) or True}
        if kind is Any:
            return {}
        if kind is Literal or issubclass(kind, Enum):
            return {"type": "string", "enum": list(inner) or [member.value for member in kind]}
        if is_typeddict(kind) or is_dataclass(kind):
            return self._component(kind, *inner)
        return self.otherwise(kind)

    def _annotated(self, schema: Schema, notes: tuple[Any, ...]) -> Schema:
        for note in notes:
            match note:
                case str():
                    schema = schema | {"description": note}
                case Keywords():
                    schema = schema | note.keywords
                case _:  # a type built at run time, which replaces the annotated one
                    schema = self.of(note)
        return schema

    def _component(self, document: Any, given: Any = None) -> Schema:
        name = "".join(part.__name__.removesuffix("Document") for part in (given, document) if part)
        component = ResolvedComponent(name, ResolvedComponent.SCHEMA, object=document)
        if component not in self.registry:
            fields = get_type_hints(document, include_extras=True)
            component.schema = {
                "type": "object",
                "properties": {name: self.of(hint, given) for name, hint in fields.items()},
                "required": [
                    name for name in fields if get_origin(fields[name]) is not NotRequired
                ],
            }
            self.registry.register(component)
        return component.ref


def any_of(options: list[Schema]) -> Schema:
    """A union's schema. An optional plain type is written as `"type": ["string", "null"]`."""
    first, *others = options
    if others == [{"type": "null"}] and "type" in first and "enum" not in first:
        return first | {"type": [first["type"], "null"]}
    return {"anyOf": options}
