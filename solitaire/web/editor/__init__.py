"""Changing the rules of a game, to invent another."""
