"""A rating for each player in each game, from contests between two."""
