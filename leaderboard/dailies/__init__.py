"""One deal a day of each game, and the shortest solutions to it."""
