"""Reference material beside the checkout. Without it a test skips, but in CI it fails."""

import json
import os
from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[3] / "shared"


def shared_text(name):
    if not (SHARED / name).exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"../shared/{name} is not here")
    return (SHARED / name).read_text()


def traces(variant_id):
    return [json.loads(line) for line in shared_text(f"traces/{variant_id}.jsonl").splitlines()]
