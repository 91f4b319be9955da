"""Keeps the released import of `games.log.moves` working."""

from .log.moves import *  # noqa: F403
