"""Players, guests and their tokens."""
