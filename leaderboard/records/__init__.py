"""A final contest as one file, for those who want to check its result."""
