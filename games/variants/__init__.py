"""The games' rules, shipped or invented by players: finding them, and showing them in the API."""
