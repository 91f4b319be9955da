"""The real settings, but hashing hundreds of passwords well would take most of the run."""

from solitaire.server.settings import *  # noqa: F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
