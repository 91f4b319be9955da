"""The committed schema, and checks against it."""

from copy import deepcopy
from functools import cache

import yaml
from jsonschema import Draft202012Validator

from tests.support.server import ROOT

FILE = ROOT / "docs" / "openapi.yaml"


@cache
def schema():
    return yaml.load(FILE.read_text(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


@cache
def closed():
    """Clients must expect new fields, but the server may send none that is not described."""
    copy = deepcopy(schema())
    for name, component in copy["components"]["schemas"].items():
        if "properties" in component and not name.endswith(("Request", "Moves", "Line", "Problem")):
            component["additionalProperties"] = False
    return copy


def operations():
    for path, methods in schema()["paths"].items():
        for method, operation in methods.items():
            yield method.upper(), path, operation


def check(value, name):
    root = {"$ref": f"#/components/schemas/{name}", "components": closed()["components"]}
    Draft202012Validator(root, format_checker=Draft202012Validator.FORMAT_CHECKER).validate(value)
