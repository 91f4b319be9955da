"""A secret key for hosts who set none."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path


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
