"""A competitive solitaire server."""
