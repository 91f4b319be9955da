"""The secret key: one for hosts who set none, and a check on those who do."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

WEAK = "SECRET_KEY is too easy to guess. Set it to the output of: openssl rand -hex 32"


def is_weak(key: str) -> bool:
    """By the measure of `check --deploy`."""
    return len(key) < 50 or len(set(key)) < 5 or key.startswith("django-insecure-")


def kept_secret(folder: Path) -> str:
    """Made once and kept, so that sessions outlive a restart."""
    file = folder / "secret_key"
    if not file.exists():
        # Linked into place whole: of two servers that start at once, both read the first one's.
        with tempfile.NamedTemporaryFile("w", dir=folder) as draft, suppress(FileExistsError):
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            os.link(draft.name, file)
    return file.read_text().strip()
