from dataclasses import asdict
from typing import Annotated, Any, TypedDict

from solitaire.engine import Variant, describe
from solitaire.engine.definition import Definition
from solitaire.engine.places import Arrangement, arrangements
from solitaire.solver.deals.shipped import proven_games


class VariantDocument(TypedDict):
    id: str
    name: str
    also_called: list[str]
    family: Annotated[str, "The game that heads its group of similar ones."]
    rule_set_of: Annotated[str | None, "The game that this is another rule set of."]
    proven: Annotated[
        bool, "Whether it has proven deals, and so contests. If not, it deals at random."
    ]
    scoring: Annotated[
        str | None, "What its games' `score` is: `standard` points, `money`, or the longest `run`."
    ]
    definition: Annotated[dict[str, Any], "Its rule fields. One that is left out has its default."]
    rules: Annotated[dict[str, Any], Definition]
    prose: list[str]
    notes: Annotated[list[str], "Points that had to be decided, each with its reason."]


class ArrangedVariantDocument(VariantDocument):
    arrangements: Annotated[list[dict[str, Any]], list[Arrangement]]


def variant_document(variant: Variant) -> VariantDocument:
    return {
        "id": variant.id,
        "name": variant.name,
        "also_called": list(variant.also_called),
        "family": variant.family,
        "rule_set_of": variant.rule_set_of,
        "proven": variant.id in proven_games(),
        "scoring": variant.scoring.name if variant.scoring else None,
        "definition": dict(variant.fields),
        "rules": asdict(variant.definition),
        "prose": describe(variant),
        "notes": list(variant.notes),
    }


def arranged_variant_document(variant: Variant) -> ArrangedVariantDocument:
    """With where its piles lie, which is too much for a list of every game."""
    return {**variant_document(variant), "arrangements": [*map(asdict, arrangements(variant))]}
