"""Puzzles: positions where one or two moves keep the win."""
