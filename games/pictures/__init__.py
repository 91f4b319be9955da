"""Positions and replays as pictures."""
