"""Choosing a language, and the translations that scripts load."""
