"""Games going out as files or streams, and coming in."""
