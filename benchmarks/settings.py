"""The real server, with a bare Channels echo beside it to compare with."""

from solitaire.server.settings import *  # noqa: F403

ASGI_APPLICATION = "benchmarks.echo.application"
