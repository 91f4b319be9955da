"""The README, the docs and `solitaire --help` lead to what is there."""

import re
import subprocess

import pytest

from solitaire.formats import cli as file_tools
from solitaire.server.cli import USAGE
from solitaire.solver import cli as solver_tools
from tests.support.server import ROOT
from tests.support.services import program

README, DOCS = ROOT / "README.md", sorted((ROOT / "docs").glob("*.md"))


def links(page):
    return re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text())


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    if not (anchor and target.exists()):
        return target.exists()
    headings = re.findall(r"^#+ (.*)", target.read_text().lower(), re.MULTILINE)
    return anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]


@pytest.mark.parametrize("page", [README, ROOT / "CHANGELOG.md", *DOCS], ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_its_heading(page):
    assert [link for link in links(page) if not leads_somewhere(page, link)] == []


def test_the_readme_lists_every_page():
    assert {f"docs/{page.name}" for page in DOCS} <= set(links(README))


def test_make_knows_every_target_that_is_named():
    text = "".join(page.read_text() for page in (README, *DOCS))
    targets = set(re.findall(r"(?:^|`)make ([a-z-]+)(?=`|$| +#| [A-Z]+=)", text, re.MULTILINE))
    assert {"run", "test"} <= targets
    done = subprocess.run([program("make"), "--dry-run", *targets], cwd=ROOT, capture_output=True)
    assert done.returncode == 0, done.stderr


def test_the_help_lists_every_tool():
    listed = set(re.findall(r"^  (\w+)  ", USAGE, re.MULTILINE))
    assert {*solver_tools.COMMANDS, *file_tools.COMMANDS} <= listed
