"""Reference material that may lie beside the checkout. Tests skip without it."""

import json
from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[3] / "shared"


def shared_text(name):
    if not (SHARED / name).exists():
        pytest.skip(f"../shared/{name} is not here")
    return (SHARED / name).read_text()


def traces(variant_id):
    return [json.loads(line) for line in shared_text(f"traces/{variant_id}.jsonl").splitlines()]
