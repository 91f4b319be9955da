"""The real settings, but hashing hundreds of passwords well would take most of the run."""

from solitaire.server.settings import *  # noqa: F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

# Whatever address is made up, none but a test's own receiver is looked up or called.
WEBHOOKS, PUSH, WEBHOOK_RESOLVER = True, True, "tests.support.receivers.resolve"
WEBHOOK_TIMEOUT = 100  # so that a slow receiver outlasts a test on a busy machine
