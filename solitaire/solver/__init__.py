"""Finds wins and proves losses, for any game in the engine's table. It sees face-down cards.

>>> from solitaire.engine import VARIANTS, deal
>>> solve(deal(VARIANTS["ukrainian"], "1"), Budget(seconds=2)).verdict.value
'unwinnable'
"""

from .samples import sample, sample_piles
from .search.budget import Budget
from .search.verdicts import Result, Verdict
from .solving import shorten, solve

__all__ = ["Budget", "Result", "Verdict", "sample", "sample_piles", "shorten", "solve"]
