"""Keeps the released import of a game's and a variant's documents working."""

from .play.documents import *  # noqa: F403
from .variants.documents import *  # noqa: F403
