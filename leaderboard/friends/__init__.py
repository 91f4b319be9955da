"""Whom a player follows, and whom they have blocked. Nobody else sees either list."""
