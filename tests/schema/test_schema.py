import re

import pytest
from django.core.management import call_command

from solitaire.api.problems import Problem
from solitaire.api.schema.handwritten import examples
from solitaire.api.throttle import LIMITS
from tests.support.games import THERE, almost_won
from tests.support.server import ROOT

from .described import FILE, check, operations, schema
from .world import World

MANUAL = ROOT / "docs" / "api.md"


@pytest.mark.long
def test_the_committed_schema_is_what_the_code_generates_with_no_warning(tmp_path):
    fresh = tmp_path / "openapi.yaml"
    call_command("spectacular", "--validate", "--fail-on-warn", "--file", fresh)
    assert FILE.read_text() == fresh.read_text(), "Run `make schema`, and commit docs/openapi.yaml"


def test_the_server_serves_the_same_schema(server):
    assert server.visitor().get("/schema") == schema()


def test_every_example_fits_its_schema():
    components = schema()["components"]
    assert {name for name in examples() if "/" not in name} <= components["schemas"].keys()
    for name, component in components["schemas"].items():
        for example in component.get("examples", []):
            check(example, name)
    for response in components["responses"].values():
        for content in response.get("content", {}).values():
            for example in content["examples"].values():
                check(example["value"], "Problem")


def test_no_body_has_a_default_that_would_make_typescript_demand_its_field():
    components = schema()["components"]["schemas"].values()
    fields = [field for each in components for field in each.get("properties", {}).values()]
    assert [field for field in fields if "default" in field] == []


def test_every_body_and_answer_has_an_example():
    named = set(re.findall(r"components/schemas/(\w+)", str(schema()["paths"])))
    assert len(named) > 30
    assert [
        name for name in named if "examples" not in schema()["components"]["schemas"][name]
    ] == []


def test_every_summary_is_one_line():
    summaries = [each["summary"] for path in schema()["paths"].values() for each in path.values()]
    assert [summary for summary in summaries if "\n" in summary] == []


def test_the_manual_has_every_route_problem_and_throttle():
    manual = MANUAL.read_text().replace(" D", " /dailies/{day}/{variant}")
    manual = manual.replace(" T", " /tournaments/{id}")
    wanted = [f"`{method} {path}`" for method, path, _ in operations()]
    wanted += [f"`{problem.code}`" for problem in Problem.__subclasses__()]
    wanted += [f"| {action} | {most:,} |" for action, (most, _) in LIMITS.items()]
    assert [text for text in wanted if text not in manual] == []


def test_a_games_socket_sends_what_is_described(server):
    player = server.guest()
    with player.socket(f"/games/{almost_won(player)['id']}") as socket:
        check(socket.receive(), "StateMessage")
        check(socket.ask(examples()["PingMessage"]), "PongMessage")
        check(socket.ask({"moves": [THERE]}), "StateMessage")
        check(socket.ask(examples()["MovesMessage"]), "ErrorMessage")
        check(socket.ask({"moves": []}), "ServerMessage")


@pytest.mark.long
@pytest.mark.parametrize(
    ("cause", "kind"),
    [
        ("solution", "solution"),
        ("dailies", "attempt"),
        ("hinted", "hint"),
        ("analysed", "analysis"),
        ("retried", "retry"),
    ],
)
def test_the_results_of_jobs_are_as_described(server, cause, kind):
    world = World(server)
    with world.me.socket("/me") as socket:
        socket.ask({"type": "ping"})
        getattr(world, cause)
        check(socket.until(lambda message: message["type"] == kind), "JobMessage")


def test_boards_and_races_send_what_is_described(server):
    world = World(server)
    with world.me.socket(f"/dailies/{world.dailies[0]['day']}/usk") as socket:
        check(socket.until(lambda message: message["results"]), "LeaderboardMessage")
    with world.me.socket(f"/races/{world.lobby}") as socket:
        check(socket.receive(), "RaceMessage")
    with world.me.socket(f"/duels/{world.search}") as socket:
        check(socket.receive(), "DuelMessage")
    with world.me.socket(f"/tournaments/{world.cup['id']}") as socket:
        check(socket.receive(), "TournamentMessage")
