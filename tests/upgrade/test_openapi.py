"""docs/openapi.yaml keeps every promise that a release's made."""

import json
import re
from functools import cache, reduce
from operator import getitem

import pytest
import yaml

from tests.support.server import ROOT

from .openapi import breaks, inlined

IN_THE_CHANGELOG = [
    r"GET /api/v1/dailies/.* query board has another default",
    r".* revoke_tokens has another default",
    r"(.*/tournaments/.*|\w+Message results items) rank may now be null",
    r"DELETE /api/v1/clubs/.* query close has another default",
    r"GET /api/v1/variants.* rules redeals may now be string",
]
# The comparison cannot tell that these break nothing.
HARMLESS = [
    r".* username has a stricter maxLength",  # it was 30 at most, by a pattern
    r".*/webhooks.* variants items has a stricter minLength",  # it was one of a list of ids
    # Notices and the inbox are sent only to those who ask. They are nearest to a race's message.
    r"ServerMessage (type value )?race is gone",
]
GONE = object()
GAME = "components schemas Game"
NEW_GAME = "components schemas NewGameRequest"
MOVES = "paths /games/{id}/moves post"
EVENTS = "paths /games/{id}/events get"


@cache
def schema(source):
    return yaml.safe_load((source / "docs/openapi.yaml").read_text())


def edited(document, place, value):
    document = json.loads(json.dumps(document))
    *way, last = (int(key[1:]) if key.startswith("#") else key for key in place.split())
    holder = reduce(getitem, way, document)
    if value is GONE:
        del holder[last]
    else:
        holder[last] = value(holder[last]) if callable(value) else value
    return document


def plus(item):
    return lambda items: [*items, item]


@pytest.mark.long
def test_nothing_that_a_release_described_is_broken(release):
    found = breaks(schema(release), schema(ROOT))
    allowed = "|".join(IN_THE_CHANGELOG + HARMLESS)
    assert [each for each in found if not re.fullmatch(allowed, each)] == []
    assert "RaceMessage" in str(schema(ROOT)["components"]["schemas"]["ServerMessage"]["oneOf"])


@pytest.mark.long
@pytest.mark.parametrize(
    ("place", "value", "complaint"),
    [
        (MOVES, GONE, "POST /api/v1/games/{}/moves is gone"),
        (f"{MOVES} operationId", "play", "another operationId"),
        (f"{MOVES} security", [{"token": []}], "other credentials"),
        (f"{MOVES} responses 200", GONE, "moves 200 is gone"),
        (f"{EVENTS} responses 200 headers", GONE, "ETag is gone"),
        (f"{EVENTS} parameters #1", GONE, "query limit is gone"),
        (f"{EVENTS} parameters #1 required", True, "query limit is now required"),
        (f"{EVENTS} parameters #1 schema maximum", 100, "limit has a stricter maximum"),
        (f"{GAME} properties stuck", GONE, "stuck is gone"),
        (f"{GAME} properties seq type", ["integer", "null"], "seq may now be null"),
        (f"{GAME} properties legal items type", "object", "legal items may now be object"),
        (f"{GAME} properties status enum", ["active", "won", "over"], "value lost is gone"),
        (f"{GAME} required", [], "may now be missing"),
        (f"{NEW_GAME} required", plus("seed"), "seed is now required"),
        (f"{NEW_GAME} properties seed type", "string", "seed no longer takes null"),
        (f"{NEW_GAME} properties undo default", False, "undo has another default"),
        ("components schemas SignInRequest properties label", GONE, "label is gone"),
        ("components schemas Problem properties detail", GONE, "detail is gone"),
        ("components responses not_found", {"$ref": "#/components/responses/closed"}, "not_found"),
        ("components schemas StateMessage properties game", GONE, "StateMessage game is gone"),
    ],
)
def test_a_break_is_caught(sample, place, value, complaint):
    assert complaint in "\n".join(breaks(schema(sample), edited(schema(sample), place, value)))


@pytest.mark.long
@pytest.mark.parametrize(
    ("place", "value"),
    [
        ("paths /news", {"get": {"operationId": "news", "responses": {}}}),
        (f"{MOVES} responses 418", {"description": "New."}),
        (f"{EVENTS} parameters", plus({"in": "query", "name": "before"})),
        (f"{EVENTS} parameters #1 schema minimum", lambda least: least - 1),
        (f"{GAME} properties mood", {"type": "string"}),
        (f"{GAME} properties status enum", plus("paused")),
        (f"{NEW_GAME} properties mood", {"type": "string"}),
        (f"{NEW_GAME} required", []),
        (f"{NEW_GAME} properties undo", lambda undo: {"anyOf": [undo, {"type": "null"}]}),
    ],
)
def test_an_addition_is_allowed(sample, place, value):
    assert breaks(schema(sample), edited(schema(sample), place, value)) == []


def test_components_may_be_renamed_or_inlined(sample):
    old = schema(sample)
    text = json.dumps(old).replace('/Game"', '/Table"').replace('"Game":', '"Table":')
    renamed = json.loads(text.replace("StateMessage", "TableMessage"))
    assert "Game" not in renamed["components"]["schemas"]
    assert breaks(old, renamed) == breaks(old, inlined(old, old)) == []
