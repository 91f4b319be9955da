"""The pages. The board is plain ES modules that use the public API, and holds no rules."""
