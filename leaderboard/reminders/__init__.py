"""A player's inbox, and Web Push for its items and for an unplayed daily."""
