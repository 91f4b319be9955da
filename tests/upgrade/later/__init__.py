"""A version still to come: migrations that make a table, fill it from the players, and alter it."""
