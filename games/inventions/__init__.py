"""What follows the invention of a game: its review, the host's choices, its author's leaving."""
