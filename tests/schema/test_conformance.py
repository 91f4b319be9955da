"""Schemathesis sends each operation its examples, boundary values, and seeded random requests.

FUZZ_EXAMPLES=200 makes a longer run.
"""

import json
import os
from itertools import cycle

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, settings
from schemathesis.checks import not_a_server_error
from schemathesis.generation.hypothesis import builder
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_headers_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from tests.support.visitors import unzipped

from .described import closed, operations
from .world import World, example

pytestmark = pytest.mark.slow

CONFIG = {
    "generation": {"mode": "all", "with-security-parameters": False},
    "phases": {"coverage": {"unexpected-methods": []}},
}
SETTINGS = settings(
    max_examples=int(os.environ.get("FUZZ_EXAMPLES", 10)),
    database=None,
    deadline=None,
    phases=[Phase.explicit, Phase.generate],
    suppress_health_check=list(HealthCheck),
)
OPERATIONS = {operation["operationId"]: (method, path) for method, path, operation in operations()}
CSRF = "x" * 32


@schemathesis.deserializer("application/x-ndjson")
def last_line(context, response):
    lines = response.content.splitlines()
    return json.loads(lines[-1]) if lines else example("GameRecord")


@schemathesis.deserializer("application/zip")
def archive(context, response):
    return unzipped(response.content)


@schemathesis.deserializer("text/plain", "text/csv")
def text(context, response):
    return response.text


def no_server_error(context, response, case):
    """But for the 503 of a daily, or a variant, that has no deal yet."""
    if response.status_code != 503 or "deal" not in response.json()["detail"]:
        not_a_server_error(context, response, case)


CHECKS = [
    no_server_error,
    status_code_conformance,
    content_type_conformance,
    response_headers_conformance,
    response_schema_conformance,
]


@pytest.fixture(scope="module")
def api():
    return schemathesis.openapi.from_dict(closed(), config=schemathesis.Config.from_dict(CONFIG))


@pytest.mark.parametrize("name", OPERATIONS)
def test_every_answer_is_as_described(api, server, mail, name):
    (method, path), world, statuses = OPERATIONS[name], World(server), set()
    needs_a_past = path.startswith(("/me", "/clubs")) and "{" not in path
    player = world.veteran if needs_a_past else world.me
    if name == "list_cases":
        assert world.case
    if path.startswith("/site/"):
        world.moderator(player)
    # Most cases name things that exist, since random ids would find nothing but 404.
    real = world.names(name, path) if "{" in path else [None]
    turns = cycle([*real[:1] * 5, *real[1:], None])
    bodies = world.bodies(name, mail)

    @SETTINGS
    def send(case):
        if names := next(turns):
            case.path_parameters = {part: names[part] for part in case.path_parameters}
        if bodies:
            case.body, case.media_type = bodies.pop(), "application/json"
        response = case.call_and_validate(
            base_url=f"{server.url}/api/v1",
            headers=player.headers | {"X-CSRFToken": CSRF},
            cookies={"csrftoken": CSRF},
            checks=CHECKS,
        )
        statuses.add(response.status_code)

    # Schemathesis's pytest plugin would give all of these tests one id, and xdist needs them apart.
    config = builder.HypothesisTestConfig(api.config, list(builder.HypothesisTestMode), seed=7)
    builder.create_test(operation=api[path][method], test_func=send, config=config)()
    assert min(statuses) < 300, "No case succeeded, so no real answer was checked"
