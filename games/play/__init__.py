"""Starting a game and playing it, and who may see what of it."""
