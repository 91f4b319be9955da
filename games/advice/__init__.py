"""Hints, analysis and retries, from the solver."""
