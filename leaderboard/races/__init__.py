"""A few players on one deal at the same moment."""
