"""Tournaments that repeat every day, week or month, with no work for their organiser."""
