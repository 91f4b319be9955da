"""A clock that tests can move, but real password hashes, which an upgrade must go on reading."""

from tests.production.shifted import *  # noqa: F403

# isort: split
from solitaire.server.settings import PASSWORD_HASHERS  # noqa: F401
