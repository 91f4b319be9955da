from dataclasses import fields, make_dataclass
from typing import Annotated, Any, TypedDict

from solitaire.engine import Variant, describe

Rules = make_dataclass(
    "Rules",
    [(f.name, f.type) for f in fields(Variant) if f.name not in ("id", "name", "family", "notes")],
)


class VariantDocument(TypedDict):
    id: str
    name: str
    family: Annotated[str, "The game that this is a rule set of."]
    rules: Annotated[dict[str, Any], Rules]
    prose: list[str]
    notes: Annotated[list[str], "Points that had to be decided, each with its reason."]


def variant_document(variant: Variant) -> VariantDocument:
    rules = {field.name: getattr(variant, field.name) for field in fields(variant)}
    return {
        "id": rules.pop("id"),
        "name": rules.pop("name"),
        "family": rules.pop("family") or variant.id,
        "notes": list(rules.pop("notes")),
        "rules": rules,
        "prose": list(describe(variant)),
    }
