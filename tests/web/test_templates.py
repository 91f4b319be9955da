"""Templates link by name, so that a path is written only in its URLconf."""

import re
from pathlib import Path

import pytest

import solitaire.web

TEMPLATES = Path(solitaire.web.__file__).parent
LITERAL_PATH = re.compile(r"""\b(href|action|src|data-then|data-api|path|next)=["']?([A-Z]+ )?/""")


def test_no_template_holds_a_literal_path():
    lines = [
        (f"{template.relative_to(TEMPLATES)}:{number}", line)
        for template in TEMPLATES.rglob("*.html")
        for number, line in enumerate(template.read_text("utf-8").splitlines(), 1)
    ]
    assert lines
    assert [place for place, line in lines if LITERAL_PATH.search(line)] == []


@pytest.mark.parametrize(
    "markup",
    [
        '<a href="/{{ game.contest }}">',
        "<form action='/compare'>",
        '<form data-api="POST /games" data-guest>',
        '<form data-then="/games/{id}">',
        """<a href="{% url 'signin' %}?next=/clubs">""",
    ],
)
def test_a_literal_path_is_recognised(markup):
    assert LITERAL_PATH.search(markup)
