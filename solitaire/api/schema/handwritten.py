"""What no annotation says: the overview, the sockets' messages, and examples."""

from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from .shapes import Schema


@cache
def examples() -> dict[str, Any]:
    return _read("examples.yaml")


def add_to(result: Schema, **context: object) -> Schema:
    """drf-spectacular's last step."""
    overview = _read("overview.yaml")
    for kind, components in overview.pop("components").items():
        result["components"].setdefault(kind, {}).update(components)
    for name, schema in result["components"]["schemas"].items():
        if example := _example(name, schema):
            schema["examples"] = [example]
    return {
        "openapi": result["openapi"],
        **overview,
        **{k: result[k] for k in ("paths", "components")},
    }


def _example(name: str, schema: Schema) -> Any:
    fields = schema.get("properties", {})
    if "next" not in fields:
        return examples().get(name)
    row = examples().get(fields["results"]["items"]["$ref"].rpartition("/")[2])
    page = {"results": [row], "next": None, "total": 1, "me": None}
    return {field: page[field] for field in fields}


def _read(name: str) -> dict[str, Any]:
    return dict(yaml.safe_load((files(__package__) / name).read_text(encoding="utf-8")))
