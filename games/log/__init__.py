"""A game's events, which are the truth, and its state, which follows from them."""
