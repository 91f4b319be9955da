"""Advice for a player: hints, the analysis of a finished game, and a second try at a lost one."""

from .analysis import analyse, review
from .hints import Hint, hint
from .retry_puzzles import Retry, retry

__all__ = ["Hint", "Retry", "analyse", "hint", "retry", "review"]
