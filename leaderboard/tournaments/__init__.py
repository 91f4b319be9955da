"""Events of several rounds, which any registered player can organise."""
