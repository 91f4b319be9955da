"""The general search, which plays any game from its rule fields."""
