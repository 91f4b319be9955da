"""Points from a run of dailies or from a series' events, added up into a table."""
