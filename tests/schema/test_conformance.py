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
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_headers_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from .described import closed, schema
from .world import World, example

CONFIG = {
    "seed": 7,
    "generation": {"mode": "all", "database": "none", "with-security-parameters": False},
    "phases": {"coverage": {"unexpected-methods": []}},
}
API = schemathesis.openapi.from_dict(closed(), config=schemathesis.Config.from_dict(CONFIG))
CSRF = "x" * 32


@schemathesis.deserializer("application/x-ndjson")
def last_line(context, response):
    lines = response.content.splitlines()
    return json.loads(lines[-1]) if lines else example("GameRecord")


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


class Caller:
    """Sends most of an operation's cases to things that exist, since random ids find only 404s."""

    def __init__(self, server):
        self.server, self.world, self.names, self.statuses = server, World(server), None, set()

    def send(self, case):
        if self.names is None:
            self.begin(case.operation)
        if names := next(self.names):
            case.path_parameters = {name: names[name] for name in case.path_parameters}
        response = case.call_and_validate(
            base_url=f"{self.server.url}/api/v1",
            headers=self.world.me.headers | {"X-CSRFToken": CSRF},
            cookies={"csrftoken": CSRF},
            checks=CHECKS,
        )
        self.statuses.add(response.status_code)

    def begin(self, operation):
        name = schema()["paths"][operation.path][operation.method]["operationId"]
        real = self.world.names(name, operation.path) if "{" in operation.path else [None]
        if operation.path.startswith("/me/") or operation.path == "/clubs":
            assert self.world.veteran
        self.names = cycle([*real[:1] * 5, *real[1:], None])


@pytest.fixture
def caller(server):
    caller = Caller(server)
    yield caller
    assert min(caller.statuses) < 300, "No case succeeded, so no real answer was checked"


@API.parametrize()
@settings(
    max_examples=int(os.environ.get("FUZZ_EXAMPLES", 10)),
    derandomize=True,
    deadline=None,
    phases=[Phase.explicit, Phase.generate],
    suppress_health_check=list(HealthCheck),
)
def test_every_answer_is_as_described(case, caller):
    caller.send(case)
