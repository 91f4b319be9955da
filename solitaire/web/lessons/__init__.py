"""A game's first lesson: a few guided moves, made from its rule fields."""
