"""Finding past games, and reading them event by event."""
