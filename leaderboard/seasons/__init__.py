"""Points from a run of dailies, added up into a table."""
