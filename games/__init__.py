"""The event log, and all that is done with one game: playing, watching, hints, files."""
