"""A game's fields while they are being edited: all are there, and they may not agree yet."""

import json
from dataclasses import asdict
from typing import Any

from solitaire.engine import Variant, definition_of
from solitaire.engine.definition import Definition

Rules = dict[str, Any]


def _as_json(game: Definition) -> Rules:
    return dict(json.loads(json.dumps(asdict(game))))


DEFAULTS = _as_json(Definition(tableau=())) | {"arrangement": "columns", "scoring": None}


def rules_of(variant: Variant) -> Rules:
    return DEFAULTS | definition_of(variant) | _as_json(variant.definition)


def without_defaults(rules: Rules) -> Rules:
    return {name: value for name, value in rules.items() if value != DEFAULTS[name]}
