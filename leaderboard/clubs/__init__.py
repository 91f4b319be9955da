"""Private groups of players."""
