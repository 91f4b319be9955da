"""What no annotation says: the overview, the sockets' messages, and examples."""

import json
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from .json_schema import Schema

FROM_CLIENTS = ("MovesMessage", "PauseMessage", "PingMessage")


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
        if name.endswith("Request"):
            _put_defaults_in_words(schema)
    result["components"]["schemas"]["ServerMessage"] = _any_message(result["components"]["schemas"])
    return {
        "openapi": result["openapi"],
        **overview,
        **{k: result[k] for k in ("paths", "components")},
    }


def _put_defaults_in_words(body: Schema) -> None:
    """openapi-typescript takes a field with a `default` for one that must be sent."""
    for field in body.get("properties", {}).values():
        if "default" in field:
            default = f"The default is `{json.dumps(field.pop('default'))}`."
            field["description"] = f"{field.get('description', '')} {default}".strip()


def _any_message(schemas: dict[str, Schema]) -> Schema:
    """All that a socket may send, told apart by `type`."""
    mapping = {}
    for name, schema in schemas.items():
        if name.endswith("Message") and name not in FROM_CLIENTS:
            kind = schema.get("allOf", [schema])[-1]["properties"]["type"]
            for value in kind.get("enum") or [kind["const"]]:
                mapping[value] = f"#/components/schemas/{name}"
    return {
        "oneOf": [{"$ref": ref} for ref in dict.fromkeys(mapping.values())],
        "discriminator": {"propertyName": "type", "mapping": mapping},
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
