"""The real settings, kept away from the data and the services of whoever runs the tests.

TEST_DATABASE_URL names a PostgreSQL server on which to make throwaway databases instead of SQLite.
"""

import os
import tempfile
from pathlib import Path

from tests.support.environment import clean_environment

_folder = tempfile.TemporaryDirectory(prefix="solitaire-tests-")
_environment = clean_environment(
    SOLITAIRE_DATA_DIR=_folder.name, DATABASE_URL=os.environ.get("TEST_DATABASE_URL", "")
)
for _name in os.environ.keys() - _environment.keys():
    del os.environ[_name]
# Named again, or `load_settings` would name the real ones, and xdist's workers would inherit that.
os.environ.update(_environment, DJANGO_SETTINGS_MODULE=__name__)

from solitaire.server.settings import *  # noqa: E402, F403
from solitaire.server.settings import DATABASE_URL, DATABASES  # noqa: E402

if not DATABASE_URL:
    # A file, since threads that share an in-memory database find its tables locked.
    DATABASES["default"]["TEST"] = {"NAME": str(Path(_folder.name) / "test.sqlite3")}
