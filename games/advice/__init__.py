"""Hints and analysis, from the solver."""
