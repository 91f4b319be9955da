"""What a player's casual games add up to."""
