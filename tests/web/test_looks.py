"""The card backs and felts that Settings offers."""

import re
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders

from solitaire.site.colours import contrast


@pytest.mark.parametrize("kind", ["back", "felt"])
def test_white_can_be_read_on_every_choice_in_both_themes(read, kind):
    offered = re.findall(rf'name="{kind}" value="(\w+)"', read("/signin").html)
    styles = Path(finders.find("shell/assets/cards.css")).read_text()
    drawn = dict(re.findall(rf'\[data-{kind}="(\w+)"\] {{([^}}]*)', styles))
    assert offered == list(drawn)
    colours = re.findall(r"var\(--(?:light|dark), (#\w{6})\)", "".join(drawn.values()))
    assert len(colours) >= 2 * len(offered) > 2
    assert min(contrast(colour, "#ffffff") for colour in colours) >= 4.5
