"""The proven deals and the surveys that come with the package.

`data/ID.txt` has a deal a line: its seed, then the moves that win it. `data/ease.json` has how
well the simulated players did on each, from which its grade follows.
"""

import json
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from solitaire.engine import VARIANTS

from .surveys import Survey

DATA = Path(__file__).parents[1] / "data"


class ShippedDeal(NamedTuple):
    seed: str
    line: list[str]


@cache
def proven_games() -> tuple[str, ...]:
    """The ids of the games that ship with deals. Any other deals at random, and has no contest."""
    return tuple(id for id in VARIANTS if (DATA / f"{id}.txt").exists())


def shipped_deals(variant_id: str) -> list[ShippedDeal]:
    file = DATA / f"{variant_id}.txt"
    if variant_id not in VARIANTS or not file.exists():
        return []
    rows = map(str.split, file.read_text().splitlines())
    return [ShippedDeal(seed, line) for seed, *line in rows]


def shipped_ease(variant_id: str) -> dict[str, float]:
    """By seed."""
    return dict(_read("ease.json").get(variant_id, {}))


def winnable_share(variant_id: str) -> Survey | None:
    counts = _read("surveys.json").get(variant_id)
    return Survey.of(**counts) if counts else None


def save_deal(variant_id: str, new: ShippedDeal) -> None:
    """Add a deal, or give one that is there a shorter line."""
    lines = dict(shipped_deals(variant_id))
    lines[new.seed] = min(lines.get(new.seed, new.line), new.line, key=len)
    rows = (" ".join([seed, *line]) + "\n" for seed, line in lines.items())
    _write(f"{variant_id}.txt", "".join(rows))


def save_ease(variant_id: str, by_seed: dict[str, float]) -> None:
    _write("ease.json", json.dumps(_read("ease.json") | {variant_id: by_seed}, indent=1) + "\n")


def save_survey(variant_id: str, survey: Survey) -> None:
    counts = {"won": survey.won, "lost": survey.lost, "unknown": survey.unknown}
    surveys = _read("surveys.json") | {variant_id: counts}
    _write("surveys.json", json.dumps(surveys, indent=1, sort_keys=True) + "\n")


def _read(name: str) -> dict[str, Any]:
    file = DATA / name
    return json.loads(file.read_text()) if file.exists() else {}


def _write(name: str, text: str) -> None:
    # A long run may be stopped at any moment, and must not leave half a file.
    draft = DATA / f"{name}.part"
    draft.write_text(text)
    draft.replace(DATA / name)
